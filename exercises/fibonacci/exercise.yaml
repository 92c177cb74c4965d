title: Fibonacci numbers
settings: [terms]
code: fibonacci
