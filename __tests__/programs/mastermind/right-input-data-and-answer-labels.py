def hint(code, guess):
    bulls = sum(a == b for a, b in zip(code, guess))
    cows = len(set(code) & set(guess)) - bulls
    return "%d-%d" % (bulls, cows)

first = input("input data:\n").split()
tries = input().split()
print("\nanswer:")
for k in range(int(first[1])):
    print(hint(first[0], tries[k]), end=" ")
