def main():
    s = input("Input a string: ")
    letters = sum(c.isalpha() for c in s)
    digits = sum(c.isdigit() for c in s)
    print("Total characters:", len(s))
    print("Letters:", letters)
    print("Digits:", digits)

if __name__ == "__main__":
    main()
