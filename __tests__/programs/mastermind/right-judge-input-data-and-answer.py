print("input data:")
first = input().split()
secret = first[0]
guesses = input().split()
print()
print("answer:")
for k in range(int(first[1])):
    bulls = 0
    cows = 0
    for i in range(4):
        for j in range(4):
            if secret[i] == guesses[k][j]:
                if i == j:
                    bulls += 1
                else:
                    cows += 1
    print(str(bulls) + "-" + str(cows), end=" ")
