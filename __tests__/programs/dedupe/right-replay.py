items = []
while True:
    items.append(input("Item: "))
    if input("Add another? y/n ") == "n":
        break
print("Unique items:")
for number, item in enumerate(dict.fromkeys(items), 1):
    print(str(number) + ".", item)
