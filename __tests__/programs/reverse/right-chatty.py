name = input("What is your name? ")
print("Hello", name + "! Backwards, you are called", name[::-1] + ".")
