title: Mastermind
names: [bulls-and-cows]
code: mastermind
