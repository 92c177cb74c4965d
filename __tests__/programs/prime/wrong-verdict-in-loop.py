n = int(input("Number: "))
if n < 2:
    print("not prime")
for i in range(2, n):
    if n % i == 0:
        print("not prime")
        break
print("prime")
# expect: answers-disagree
