born = int(input("Year of birth: "))
print("You are", 2019 - born, "and in 2035 you will be", 2035 - born)
# expect: wrong-answer, old-year
