def remove_duplicates(items):
    new_list = []
    for item in items:
        if item not in new_list:
            new_list.append(item)
    return new_list

items = input("Enter a list seperated by spaces: ").split()
print("Before:", items)
print("After: ", remove_duplicates(items))
