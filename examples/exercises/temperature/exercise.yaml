title: Celsius to Fahrenheit
answer: number
inputs: [25, 37, 100, 12.5, 31]
edges: [0, -10]
replies: { decimals: does not count }
