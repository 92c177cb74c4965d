def factorial(n: int) -> int:
    product = 1
    for factor in range(2, n + 1):
        product *= factor
    return product


def main() -> None:
    n = int(input("Enter a whole number: "))
    if n < 0:
        print("A negative number has no factorial.")
    else:
        print(f"The factorial is {factorial(n)}")


if __name__ == "__main__":
    main()
