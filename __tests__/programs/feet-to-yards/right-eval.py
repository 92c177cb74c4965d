feet = eval(input("Enter a value for feet: "))
print("The length in yards is", format(feet / 3, ",.1f"))
