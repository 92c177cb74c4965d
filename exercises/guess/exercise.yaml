title: Guessing game
names: [guessing-game, guessing, guess-game, guess-number, guess-the-number, number-guess]
settings: [highest]
code: guess
