items = input("Enter some items seperated by spaces: ").split()
new_list = []
for item in items:
    if item not in new_list:
        new_list.append(item)
print("Original list:", items)
print("List without duplicates:", new_list)
