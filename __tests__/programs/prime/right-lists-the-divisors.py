print("A prime number has exactly 2 divisors, like 2, 3, 5, 7 or 11.")
n = int(input("Pick a number any number: "))
divs = []
i = 1
while i * i <= n:
    if n % i == 0:
        divs.append(i)
        if i != n // i:
            divs.append(n // i)
    i += 1
print(sorted(divs))
if len(divs) == 2:
    print("yep", n, "is a prime alright")
else:
    print("nah", n, "aint a prime")
