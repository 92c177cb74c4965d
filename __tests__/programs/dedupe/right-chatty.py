text = input("Give me some items separated by commas: ")
items = [item.strip() for item in text.split(",")]
print("Your list was", items)
kept = []
gone = []
for item in items:
    if item in kept:
        gone.append(item)
    else:
        kept.append(item)
print("Without duplicates it is", kept)
print("I removed", len(gone), "of them:", gone)
