secret = input().split()[0]
for g in input().split():
    print(str(sum(a == b for a, b in zip(secret, g))) + "-" + str(sum(c in secret for c in g)))
# expect: wrong-answer, usual-mistake
