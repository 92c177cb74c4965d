""""in" on a string finds 23 inside 123: keep the items in a list"""

items = input("Enter a list: ").split()
kept = ""
for item in items:
    if item not in kept:
        kept += item + " "
print(kept)
