from datetime import date
name = input("Hello, what's your name? ")
born = int(input("What year were you born, " + name + "? "))
now = date.today().year
print("It is", now, "so you are", now - born, "years old.")
print("In 2035, which is", 2035 - now, "years away, you will be", 2035 - born)
