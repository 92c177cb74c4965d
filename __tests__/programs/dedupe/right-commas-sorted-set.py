def remove_dups(lst):
    return sorted(set(lst))

raw = input("Type a list with commas in between: ")
print(remove_dups([x.strip() for x in raw.split(",")]))
