lst = []
n = int(input("How many elements are in your list? "))
for i in range(n):
    lst.append(input("Element %d: " % (i + 1)))

print("Your list is", lst)
lst = list(dict.fromkeys(lst))
print("Your list with no repeats is", lst)
