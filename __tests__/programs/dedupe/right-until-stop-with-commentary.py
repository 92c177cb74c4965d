seen = []
print("Type stuff one at a time. Type STOP when ur finished")
while True:
    s = input("+ ")
    if s.upper() == "STOP":
        break
    if s in seen:
        print("already got", s, "so im skipping it")
    else:
        seen.append(s)
print("YOUR LIST")
for n, s in enumerate(seen, 1):
    print(str(n) + ". " + s)
