title: Draw a tree
answer: lines
inputs: [3, 4, 6]
