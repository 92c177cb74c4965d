n = int(input("Number: "))
if n in (2, 3, 5, 7) or (n > 1 and n % 2 and n % 3 and n % 5 and n % 7):
    print("It is a prime number")
else:
    print("It is not a prime number")
# expect: wrong-answer, usual-mistake
