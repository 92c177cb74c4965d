names = ["red", "blue", "red", "green"]
out = []
for n in names:
    if n not in out: out.append(n)
print("Original:", names)
print("Without duplicates: " + ", ".join(out))
