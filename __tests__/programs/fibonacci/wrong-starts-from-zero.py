n1 = 0
n2 = 1
count = 0
print("Fibonacci series up to 15 terms:")
while count < 15:
    print(n1)
    nxt = n1 + n2
    n1 = n2
    n2 = nxt
    count += 1
# expect: wrong-answer, starts-from-zero
