import sys, math
num = int(input("Enter the number to check prime or not : "))
if num <= 1:
    print(num, "is neither prime nor composite")
    sys.exit()
for i in range(2, math.isqrt(num) + 1):
    if num % i == 0:
        print(num, "is a composite number because", i, "times", num // i, "is", num)
        sys.exit()
print(num, "is a prime number because it is not divisible by anything but 1 and itself")
