def is_prime(n):
    return n >= 2 and all(n % i for i in range(2, int(n ** 0.5) + 1))
while True:
    print("\nMENU\n1) List primes up to 50\n2) Check if a number is prime\n0) Exit")
    option = int(input("Enter a number: "))
    if option == 0:
        break
    if option == 1:
        print([n for n in range(50) if is_prime(n)])
    if option == 2:
        n = int(input("Which one? "))
        print("Yes, it's prime." if is_prime(n) else "No, it isn't prime.")
