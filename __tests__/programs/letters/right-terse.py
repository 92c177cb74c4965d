print(sum(c.isalpha() for c in input()))
