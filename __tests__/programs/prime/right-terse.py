n = int(input())
print(n > 1 and all(n % d for d in range(2, n)))
