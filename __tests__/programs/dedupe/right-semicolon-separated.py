print("Write your items with ; between them (like cat;dog;cat)")
raw = input()
items = [p.strip() for p in raw.split(";")]
print("Without dublicates -> " + "; ".join(dict.fromkeys(items)))
