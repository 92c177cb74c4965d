title: Is it prime?
names: [is-prime, prime-number, prime-checker, check-prime, primality]
code: prime
