sec, amt = input("secret number and how many guesses (ex. 1234 2): ").split()
gs = input("now all " + amt + " guesses on 1 line: ").split()
for no, g in enumerate(gs):
    a = b = 0
    for p, c in enumerate(g):
        if sec.find(c) == p: a += 1
        elif sec.find(c) != -1: b += 1
    print("Guess", no + 1, "was", g, "and gets {}-{}".format(a, b), "YOU CRACKED IT" if a == 4 else "")
