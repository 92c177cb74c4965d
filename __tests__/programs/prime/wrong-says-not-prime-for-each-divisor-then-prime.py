n = int(input("n: "))
for d in range(2, n):
    if n % d == 0:
        print("Not prime")
        break
print("Prime")
# expect: answers-disagree
