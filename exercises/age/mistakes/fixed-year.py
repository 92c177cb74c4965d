"""the current year is hard-coded as 2019: take it from datetime.date.today()"""

YEAR = 2035

born = int(input("What year were you born? "))
print("You are", 2019 - born, "now.")
print("In", YEAR, "you will be", YEAR - born)
