my_list = input("Enter the list, separated by spaces: ").split()
print("Before:", my_list)
for x in my_list:
    if my_list.count(x) > 1:
        my_list.remove(x)
print("After:", my_list)
# expect: wrong-answer, usual-mistake
