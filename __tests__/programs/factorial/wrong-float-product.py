def factorial(x):
    ans = 1
    while x > 1:
        ans *= x
        x -= 1
    return ans

x = float(input("Number please: "))
if x < 0 or x != int(x):
    print("It has to be a whole number, not negative")
else:
    print("%d! is %d" % (x, factorial(x)))
# expect: wrong-answer, usual-mistake
