def main():
    n = int(input("Number? "))
    if n < 0:
        raise ValueError("negative")
    result = 1
    for k in range(2, n + 1):
        result *= k
    print("The factorial of", n, "is", result)
    main()
main()
