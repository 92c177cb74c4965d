def main():
    print("=== Magic Mirror ===")
    text = input("> ")
    mirror = "".join(reversed(text))
    print(f"'{text}' backwards is '{mirror}'.")
    # extra credit
    if mirror == text:
        print("Its a palindrome!")
    else:
        print("Its not a palindrome.")

if __name__ == '__main__':
    main()
