title: Guessing game
names: [guessing-game]
settings: [highest]
code: guess
