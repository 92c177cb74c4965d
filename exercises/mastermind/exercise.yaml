title: Mastermind
answer: list
inputs:
  - [3815 3, 3851 2796 3426]
  - [7264 4, 4627 7261 6193 7438]
  - [1492 5, 2013 1865 1234 4321 7491]
  - [0123 1, '0132']
  - [5809 1, '0859']
  - [0471 3, 4710 0471 9471]
  - [2468 1, '2468']
checks:
  - a right hint for every guess, in order
  - codes that start with 0
names: [bulls-and-cows]
code: mastermind
