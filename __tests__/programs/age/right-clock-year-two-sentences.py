from datetime import date

this_year = date.today().year
born = int(input("What year were you born? "))
age = this_year - born
future = 2035 - born

print("It is", this_year, "so you are", age, "years old.")
print("In the year 2035 you will be", future, "years old. Wow!")
