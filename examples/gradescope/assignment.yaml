title: Loops
partial: 0.5
parts:
  - exercises:
      prime: { points: 10 }
      factorial: { points: 5 }
  - choose: 1
    exercises:
      mastermind: { points: 10 }
      yatzee: { points: 10 }
