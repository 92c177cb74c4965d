secret, n = input().split()
guesses = input().split()
answers = []
for g in guesses:
    x = 0
    y = 0
    for i in range(4):
        if g[i] == secret[i]:
            x += 1
        elif g[i] in secret:
            y += 1
    answers.append(str(x) + "-" + str(y))
print(" ".join(answers))
