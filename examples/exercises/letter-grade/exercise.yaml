title: Letter grade
answer: text
inputs: [95, 74, 83, 66, 41]
edges: [100, 90, 89, 80, 79, 70, 69, 60, 59, 0]
