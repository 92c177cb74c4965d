"""only neighbours are compared, but repeats may be far apart"""

items = input("Enter a list: ").split()
kept = items[:1]
for item in items:
    if item != kept[-1]:
        kept.append(item)
print(kept)
