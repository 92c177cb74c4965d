title: Number of letters
names: [letter-count, letter-counter, count-letters]
code: letters
