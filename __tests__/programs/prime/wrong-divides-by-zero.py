n = int(input("Enter a number: "))
prime = n > 1
for i in range(n):
    if n % i == 0:
        prime = False
print("prime" if prime else "not prime")
# expect: crash
