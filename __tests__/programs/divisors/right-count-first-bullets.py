n = int(input("Type a number and press enter\n"))
found = []
for i in range(1, n + 1):
    if n % i == 0:
        found.append(i)
print(n, "has", len(found), "factors:")
for f in found:
    print("-", f)
print("Done!")
