games = [input().strip() for i in range(int(input()))]
for g in games:
    m = sorted([g.count(str(k)) for k in range(1, 7)])[-2:]
    if g == "1 2 3 4 5": print("small-straight")
    elif g == "2 3 4 5 6": print("big-straight")
    elif m == [0, 5]: print("yatzee")
    elif m == [1, 4]: print("four")
    elif m == [2, 3]: print("full-house")
    elif m == [1, 3]: print("three")
    elif m == [2, 2]: print("two-pairs")
    elif m == [1, 2]: print("pair")
    else: print("none")
# expect: wrong-answer, usual-mistake
