for _ in range(int(input())):
    d = sorted(input().split())
    c = sorted(d.count(x) for x in set(d))
    if len(c) == 5:
        print({"12345": "small-straight", "23456": "big-straight"}.get("".join(d), "none"), end=" ")
    else:
        print({(5,): "yacht", (1, 4): "four", (2, 3): "full-house", (1, 1, 3): "three",
               (1, 2, 2): "two-pairs", (1, 1, 1, 2): "pair"}[tuple(c)], end=" ")
