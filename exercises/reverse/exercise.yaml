title: Reverse a word
names: [reversal, backwards, reverse-letters]
code: reverse
