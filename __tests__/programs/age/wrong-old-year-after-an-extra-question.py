c = input("Favourite colour? ")
b = int(input("Birth year? "))
print("You are", 2020-b, "and will be", 2035-b)
# expect: wrong-answer, old-year
