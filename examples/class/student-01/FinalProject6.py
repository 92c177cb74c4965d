again = "y"
while again == "y":
    n = int(input("Enter a number: "))
    if n > 1 and all(n % d != 0 for d in range(2, n)):
        print(n, "is a prime number")
    else:
        print(n, "is not a prime number")
    again = input("Go again? (y/n) ")
