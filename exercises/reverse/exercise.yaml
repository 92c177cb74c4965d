title: Reverse a word
names: [reversal, backwards, reverse-letters]
answer: text
inputs: [python, garden, ox, banana, Monkey]
# A program that asks for one word may refuse these.
optional: [quick brown fox, go 2 bed!]
about: [revers, backward]
checks:
  - the text is printed backwards, with every character as it was
code: reverse
