# sets cant have the same thing twice so I used a set

raw = input("Type your items with commas between them: ")
things = [t.strip() for t in raw.split(",")]
unique = sorted(set(things))

print("Without duplicates: " + ", ".join(unique))
print("I took out", len(things) - len(unique), "duplicate(s)")
