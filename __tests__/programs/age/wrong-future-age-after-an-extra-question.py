import datetime
c = input("Favourite colour? ")
b = int(input("Birth year? "))
print("You are", datetime.date.today().year-b, "and will be", 2036-b)
# expect: wrong-age
