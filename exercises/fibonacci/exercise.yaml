title: Fibonacci numbers
names: [fib, fibo]
checks:
  - the right number of terms, starting 1, 1, 2
settings: [terms]
code: fibonacci
