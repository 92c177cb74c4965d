title: Divisors
answer: list
inputs: [12, 35, 36, 13, 100]
edges: [1]
