print("Prime Checker 3000")
n = int(input("Number? "))
small = [2, 3, 5, 7]

if n in small:
    print("Prime!")
elif n < 2 or n % 2 == 0 or n % 3 == 0 or n % 5 == 0 or n % 7 == 0:
    print("Not prime!")
else:
    print("Prime!")
# expect: wrong-answer, usual-mistake
