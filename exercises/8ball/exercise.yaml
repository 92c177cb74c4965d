title: Magic 8 Ball
names: [eight-ball, magic-8-ball, magic-ball]
code: 8ball
