title: Is it prime?
names: [is-prime, prime-number, prime-checker, check-prime, primality]
answer: yes-no
inputs: [13, 20, 3, 4, 9, 25, 97, 121, 221, 561, 1009, 2209]
edges: [0, 1, 2]
optional: [-7]
about: [prime, primo, primzahl]
opposite: [composite]
checks:
  - primes and other numbers, squares such as 9 and 121 among them
  - 0 and 1 are not prime, and 2 is
code: prime
