name = input("Hi! What's your name? ")
c = float(input("Ok " + name + ", how warm is it outside (celsius)? "))
print("In America they would call that " + str(round(c * 1.8 + 32, 1)) + " degrees, " + name + "!")
