title: Fibonacci numbers
names: [fib, fibo]
settings: [terms]
code: fibonacci
