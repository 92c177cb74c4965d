title: Number of letters
names: [letter-count, letter-counter, count-letters]
answer: number
inputs: [python, marmalade, ox, Mississippi, Abcdefghijklmnopqrstuvwxyz]
optional: [quick brown fox, Python 3.2]
about: [letter, alphabet]
asking: optional
checks:
  - the number of letters, with capitals and repeats
code: letters
