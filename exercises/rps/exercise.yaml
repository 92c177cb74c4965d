title: Rock Paper Scissors
names: [rock-paper-scissors]
code: rps
