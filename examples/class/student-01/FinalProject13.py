secret, count = input().split()
for guess in input().split():
    exact = sum(a == b for a, b in zip(secret, guess))
    shared = len(set(secret) & set(guess))
    print(str(exact) + "-" + str(shared - exact), end=" ")
print()
