# Age calculator
current_year = 2019

birth = int(input("Enter the year you were born: "))
now = current_year - birth
later = 2035 - birth

print("You are %d years old and in 2035 you'll be %d" % (now, later))
# expect: wrong-answer, old-year
