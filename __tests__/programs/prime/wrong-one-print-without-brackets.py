n = int(input("Enter a number: "))
prime = n > 1
for i in range(2,n):
    if n % i == 0:
        prime = False
if prime:
    print "is prime"
else:
    print("is not prime")
# expect: crash, print-brackets
