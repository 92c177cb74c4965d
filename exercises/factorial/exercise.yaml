title: Factorial
answer: number
# A float holds every digit up to 22!.
inputs: [5, 7, 13, 25]
edges: [0, 1, 2]
refused: [-3]
refusal: any
about: [factorial, '!', answer, result]
asking: optional
checks:
  - every digit of the factorial, for large numbers too
  - the factorial of 0 is 1
  - no value is given for a negative number
code: factorial
