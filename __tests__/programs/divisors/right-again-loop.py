go = "y"
while go == "y":
    n = int(input("Number: "))
    for i in range(1, n + 1):
        if not n % i:
            print(i, end=" ")
    print()
    go = input("again? (y/n) ")
