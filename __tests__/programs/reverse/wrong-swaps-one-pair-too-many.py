a = list(input("Give me string for reverse: "))
n = len(a)
print("length is", n)
for i in range(n // 2 + 1):
    a[i], a[n - 1 - i] = a[n - 1 - i], a[i]
print("Here is reverse string", "".join(a), "enjoy it")
# expect: wrong-answer
