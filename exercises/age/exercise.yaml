title: Age calculator
names: [age-calc]
answer: list
inputs: [1990, 1957, 2000, 1999]
checks:
  - the age now
  - the age in the other year
settings: [year]
code: age
