first = int(input("First number: "))
second = int(input("Second number: "))
while second != 0:
    first, second = second, first % second
print("The greatest common factor is", first)
