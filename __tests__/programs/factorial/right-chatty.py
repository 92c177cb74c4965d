print("A factorial multiplies, like 4! = 24.")
n = int(input("Please give me a number from 0 up: "))
if n < 0:
    print("Sorry, factorial does not exist for numbers below 0")
else:
    total = 1
    for i in range(1, n + 1):
        total = total * i
    print("Working it out:", " x ".join(str(i) for i in range(n, 0, -1)))
    print("{:,} is the factorial of {}!".format(total, n))
print("Made in 2019, period 4")
