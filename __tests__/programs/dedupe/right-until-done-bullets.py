print("Enter your items one at a time. Type 'done' when your finished.")
seen = []
while True:
    thing = input("> ")
    if thing == "done":
        break
    if seen.count(thing) == 0:
        seen.append(thing)
print("Unique items:")
for thing in seen:
    print(" -", thing)
