a = eval(input("Enter a list: "))
b = []
for x in a:
    if x not in b:
        b.append(x)
print(b)
