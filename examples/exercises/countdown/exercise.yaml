title: Countdown
require: [loop]
