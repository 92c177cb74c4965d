title: Age calculator
names: [age-calc]
settings: [year]
code: age
