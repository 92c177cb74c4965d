x = int(input("pick a number "))
if x in (2, 3, 5, 7, 11):
    print("prime")
elif x < 2 or x % 2 == 0 or x % 3 == 0 or x % 5 == 0 or x % 7 == 0 or x % 11 == 0:
    print("not prime")
else:
    print("prime")
# expect: wrong-answer
