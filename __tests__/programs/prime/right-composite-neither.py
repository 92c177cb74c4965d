print("PRIME NUMBER CHECKER")
print("A prime number can only be divided by 1 and itself.")
print()
x = int(input("Try a number: "))
d = 2
found = False
while d * d <= x and not found:
    if x % d == 0:
        found = True
    d += 1
if x <= 1:
    print("Nope, %d is neither prime nor composite." % x)
elif found:
    print("Nope, %d is composite." % x)
else:
    print("Yep, %d is prime!" % x)
