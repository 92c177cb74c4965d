y = int(input("Year? "))
print("Yes" if y % 4 == 0 and y % 100 != 0 else "No")
# expect: wrong-answer
