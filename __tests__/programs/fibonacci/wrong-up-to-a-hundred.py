a = b = 1
while a < 100:
    print(a, end=",")
    a, b = b, a+b
# expect: wrong-answer, term-count
