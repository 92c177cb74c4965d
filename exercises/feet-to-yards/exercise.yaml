title: Feet to yards
names: [yard, feet-2-yards, ft-to-yd]
answer: number
inputs: [27, 132, 10, 20, 2, 30000]
optional: [7.5]
about: [yard, yd]
asking: optional
checks:
  - the number of yards, for short and long lengths
  - what is left over is not dropped
code: feet-to-yards
