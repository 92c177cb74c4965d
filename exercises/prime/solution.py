def is_prime(n: int) -> bool:
    if n < 2:
        return False
    # Divisors come in pairs, and the smaller of a pair is at most the square root.
    divisor = 2
    while divisor * divisor <= n:
        if n % divisor == 0:
            return False
        divisor += 1
    return True


def main() -> None:
    n = int(input("Enter a whole number: "))
    if is_prime(n):
        print(f"{n} is prime")
    else:
        print(f"{n} is not prime")


if __name__ == "__main__":
    main()
