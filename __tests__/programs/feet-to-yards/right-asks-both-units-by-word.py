a = input("Convert from (inches, feet, yards): ")
b = input("Convert to (inches, feet, yards): ")
x = float(input("Value: "))
size = {"inches": 1, "feet": 12, "yards": 36}
print(x, a, "=", x*size[a]/size[b], b)
