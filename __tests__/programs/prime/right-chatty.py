print("PRIME CHECKER 3000")
num = int(input("Type a number and press Enter: "))
print("Let me see if", num, "is prime...")
if num > 1:
    for i in range(2, num):
        if num % i == 0:
            print(num, "is not a prime number")
            print(i, "times", num // i, "is", num)
            break
    else:
        print(num, "is a prime number")
else:
    print(num, "is neither prime nor composite")
print("A prime number has exactly 2 factors.")
