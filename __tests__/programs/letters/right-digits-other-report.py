print("Enter sentense")
t = input()
d = {"DIGITS": 0, "LETTERS": 0, "OTHER": 0}
for c in t:
    if c.isdigit():
        d["DIGITS"] += 1
    elif c.isalpha():
        d["LETTERS"] += 1
    else:
        d["OTHER"] += 1
for k in d:
    print(k, d[k])
