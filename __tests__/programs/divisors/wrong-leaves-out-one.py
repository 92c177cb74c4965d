n = int(input("Number: "))
print([i for i in range(2, n + 1) if n % i == 0])
# expect: wrong-answer
