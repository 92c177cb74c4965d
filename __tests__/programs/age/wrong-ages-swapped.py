import datetime
y=int(input("What year were you born? "))
print("You are",2035-y,"now.")
print("Your age in 2035:",datetime.date.today().year-y)
# expect: ages-swapped
