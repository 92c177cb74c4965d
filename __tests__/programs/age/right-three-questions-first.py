import datetime
input("Where do you live? "); input("Favourite food? "); int(input("Birth month (1-12)? "))
b = int(input("Birth year? "))
print("You are", datetime.date.today().year-b, "and will be", 2035-b)
