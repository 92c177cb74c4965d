title: Connect 4
names: [connect-four]
settings: [board]
code: connect4
