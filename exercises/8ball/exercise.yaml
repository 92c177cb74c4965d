title: Magic 8 Ball
names: [eight-ball, magic-8-ball]
code: 8ball
