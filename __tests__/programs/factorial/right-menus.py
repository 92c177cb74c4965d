print("Press 1 for a factorial, press 2 to exit")
if int(input()) == 1:
    print("Enter a number")
    n = int(input())
    if n < 0:
        print("Please enter a number that is 0 or more")
    else:
        f = 1
        while n:
            f, n = f * n, n - 1
        print("Answer:", f)
