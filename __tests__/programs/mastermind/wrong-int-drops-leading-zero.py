secret, n = map(int, input().split())
guesses = list(map(int, input().split()))
s = str(secret)
for g in guesses:
    g = str(g)
    right = 0
    close = 0
    for i in range(len(g)):
        if i < len(s) and g[i] == s[i]:
            right += 1
        elif g[i] in s:
            close += 1
    print("{}-{}".format(right, close), end=" ")
print()
# expect: wrong-answer, usual-mistake
