title: Pig Latin
names: [pyg]
code: pig-latin
