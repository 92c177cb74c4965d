code = input("Secret and number of guesses: ").split()[0]
tries = input("Guesses: ").split()
hints = []
for t in tries:
    place = 0
    other = 0
    for i in range(4):
        if t[i] == code[i]:
            place += 1
        if t[i] in code:
            other += 1
    hints.append(f"{place}-{other}")
print("Hints:", " ".join(hints))
# expect: wrong-answer, usual-mistake
