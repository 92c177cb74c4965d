num = int(input("Pick a whole number: "))

if num > 1:
    for i in range(2, int(num ** 0.5) + 1):
        if num % i == 0:
            print("Nope,", num, "isn't a prime number because", i, "x", num // i, "=", num)
            break
    else:
        print("Yep,", num, "is a prime number!")
else:
    print("Nope,", num, "isn't a prime number, primes start at 2")
