title: Greatest common factor
answer: number
inputs:
  - [24, 36]
  - [105, 45]
  - [98, 56]
  - [17, 31]
edges:
  - [7, 21]
  - [40, 8]
  - [9, 9]
