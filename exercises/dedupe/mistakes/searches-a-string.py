"""23 is dropped after 123, as when "in" searches a string and not a list"""

items = input("Enter a list: ").split()
kept = ""
for item in items:
    if item not in kept:
        kept += item + " "
print(kept)
