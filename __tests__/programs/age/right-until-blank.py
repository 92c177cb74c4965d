year = int(input("What is the current year? "))
birth = int(input("Birth year? "))
print("Age now: {}\nAge in 2035: {}".format(year - birth, 2035 - birth))
