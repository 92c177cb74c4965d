lst = []
n = int(input("How many thing in your list? "))
for i in range(n):
    lst.append(input("thing #" + str(i + 1) + ": "))
    print(lst)
clean = []
for x in lst:
    if x not in clean:
        clean.append(x)
print("b4:", lst)
print("after:", clean)
print("i yeeted", len(lst) - len(clean), "dupes")
