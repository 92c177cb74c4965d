text = input("Enter a string to be reversed: ")
i = len(text) - 1
print("Backwards that is: ", end="")
while i >= 0:
    print(text[i], end="")
    i -= 1
print()
