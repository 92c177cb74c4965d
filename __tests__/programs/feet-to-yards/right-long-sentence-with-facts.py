feet = input("How much feet do you have?")
yards = float(feet)/3
print("Since there is 3 feet in 1 yard, your " + feet + " feet comes out to " + str(yards) + " yards and a football field is 100 so do with that what you want")
