first = input("input data:\n").split()
code = first[0]
amount = int(first[1])
guesses = input().split()
print("answer:")
for i in range(amount):
    bulls = 0
    cows = 0
    for j in range(4):
        if guesses[i][j] == code[j]:
            bulls += 1
        elif guesses[i][j] in code:
            cows += 1
    print(str(bulls) + "-" + str(cows), end=" ")
