title: Yatzee
names: [dice-poker, yacht, yatzy, yahtze]
answer: list
inputs:
  - [3, 2 2 4 5 6, 3 3 3 1 5, 1 2 3 4 5]
  - [2, 4 4 4 4 1, 1 1 3 3 5]
  - [3, 3 6 5 6 1, 1 6 6 1 6, 2 4 3 5 1]
  - [1, 1 2 3 4 6]
  - [1, 1 3 4 5 6]
  - [1, 1 2 4 5 6]
  - [1, 6 5 4 3 2]
  - [1, 5 3 1 4 2]
  - [1, 6 6 6 6 6]
  - [1, 2 5 2 5 2]
  - [1, 5 5 5 3 3]
  - [1, 6 1 6 6 6]
  - [1, 4 1 6 2 4]
  - [1, 3 1 5 1 3]
  - [1, 4 2 4 3 4]
checks:
  - the name of each of the nine kinds of hand, with the dice in any order
  - five different dice are not always a straight
code: yatzee
