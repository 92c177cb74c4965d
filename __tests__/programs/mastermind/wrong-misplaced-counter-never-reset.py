# bulls and cows
line = input().split()
secret = line[0]
bulls = 0
cows = 0
out = ""
for guess in input().split():
    for a, b in zip(guess, secret):
        if a == b:
            bulls += 1
        elif a in secret:
            cows += 1
    out += "%d-%d " % (bulls, cows)
    bulls = 0
print(out.strip())
# expect: wrong-answer
