text = input("Enter some text: ")
print("Backwards:", text[::-1])
