num = int(input("Enter a number: "))
if num < 2:
    print(num, "is not a prime number")
else:
    for i in range(2, int(num ** 0.5) + 1):
        if num % i == 0:
            print(num, "is not a prime number")
            print("because", i, "times", num // i, "is", num)
            break
    else:
        print(num, "is a prime number")
