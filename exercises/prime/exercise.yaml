title: Is it prime?
code: prime
