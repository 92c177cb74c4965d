def main():
    num = int(input("Enter a number (0 or bigger): "))
    if num < 0:
        print("I SAID 0 OR BIGGER")
        return main()
    f = 1
    c = num
    while c > 1:
        f = f * c
        c = c - 1
    print(f"BOOM the factoral of {num} is {f:,} which has {len(str(f))} digits")
    if input("Again? yes/no: ").lower().startswith("y"):
        main()
main()
