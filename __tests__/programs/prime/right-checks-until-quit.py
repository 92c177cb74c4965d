def check(n):
    if n == 2:
        return True
    if n < 2 or n % 2 == 0:
        return False
    d = 3
    while d * d <= n:
        if n % d == 0:
            return False
        d += 2
    return True

print("A prime number can only be devided by 1 and itself.")
while True:
    entry = input("Enter a number or q to quit: ")
    if entry.lower() == "q":
        break
    try:
        n = int(entry)
    except ValueError:
        print("Whole numbers only")
        continue
    print("That number is prime." if check(n) else "That number is NOT prime.")
