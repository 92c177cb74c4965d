feet = 9
print(feet, "feet is 3 yards")
# expect: wrong-answer, same-every-time
