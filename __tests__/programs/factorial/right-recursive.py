def fact(n):
    if n <= 1:
        return 1
    return n * fact(n - 1)

n = int(input("Enter a number: "))
if n < 0:
    print("Factorials dont exist for negative numbers")
else:
    print(f"{n}! = {fact(n)}")
