name = input("Who am I talking to? ")
y = int(input("What year were you born, " + name + "? "))
if y % 400 == 0 or y % 4 == 0 and y % 100 != 0:
    print("Wow, you were born in a leap year! It had 366 days.")
else:
    print("Sorry, that wasn't a leap year. Just 365 days.")
