seen = []
while True:
    line = input("? ")
    if not line:
        break
    if line not in seen:
        seen.append(line)
for line in seen:
    print(line)
