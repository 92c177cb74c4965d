a = b = 1
for i in range(15):
    print(a)
    a = b
    b = a + b
# expect: wrong-answer, terms-double
