print("Here comes the first 15 fibonachi numbers!!")
a = 1
b = 1
print(a)
print(b)
for i in range(15):
    c = a + b
    print(c)
    a = b
    b = c
print("phew")
# expect: wrong-answer, term-count
