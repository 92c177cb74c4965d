title: Yatzee
names: [dice-poker, yacht, yatzy, yahtze]
code: yatzee
