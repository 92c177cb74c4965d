year = int(input("Enter the year you were born: "))
print("You are {} years old".format(2019 - year))
print("In 2035 you will be {} years old".format(2035 - year))
# expect: wrong-answer, old-year
