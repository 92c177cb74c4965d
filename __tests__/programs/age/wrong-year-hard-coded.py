print("*** TIME MACHINE ***")
born = int(input("In which year you are borned? "))
age = 2019 - born
print("You have", age, "years")
print("In the 2035 you will have", age + 16, "years")
# expect: wrong-answer, old-year
