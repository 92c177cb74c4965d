title: Yatzee
names: [dice-poker, yacht]
code: yatzee
