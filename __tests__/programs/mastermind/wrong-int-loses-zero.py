secret, count = map(int, input().split())
guesses = list(map(int, input().split()))
s = str(secret)
for guess in guesses:
    g = str(guess)
    x = y = 0
    for i in range(len(g)):
        if g[i] in s:
            if s.index(g[i]) == i:
                x += 1
            else:
                y += 1
    print("{}-{}".format(x, y), end=" ")
# expect: wrong-answer, usual-mistake
