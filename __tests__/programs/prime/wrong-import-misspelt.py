import maths
n = int(input("Enter a number: "))
prime = n > 1
for i in range(2,int(maths.sqrt(n))+1):
    if n % i == 0:
        prime = False
print("prime" if prime else "not prime")
# expect: crash, misspelt
