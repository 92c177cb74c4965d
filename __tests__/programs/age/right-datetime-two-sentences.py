import datetime

now = datetime.datetime.now()
born = int(input("What year were you born in? "))
age = now.year - born
print("It is " + str(now.year) + " so you are " + str(age) + " years old.")
print("In the year 2035 you will be " + str(2035 - born) + "!")
