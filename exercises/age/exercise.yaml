title: Age calculator
settings: [year]
code: age
