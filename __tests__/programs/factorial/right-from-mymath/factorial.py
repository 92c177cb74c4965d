from mymath import fact

def main():
    while True:
        n = int(input("Enter a non-negative integer: "))
        if n >= 0:
            print(fact(n), "is the factorial of", n)
        else:
            print("Undefined!")
        if input("Go again? [Y/N] ").upper() != "Y":
            print("Thanks for using my program")
            break

main()
