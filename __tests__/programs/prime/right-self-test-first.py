def check(n):
    if n > 1 and all(n % i for i in range(2, int(n ** 0.5) + 1)):
        print(n, "is prime")
    else:
        print(n, "isn't prime")

# testing
check(13)
check(15)
check(int(input("ur number: ")))
