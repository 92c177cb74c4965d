n = int(input("Give me a number: "))
if n < 0:
    print("No negatives allowed")
else:
    result = n
    for i in range(1, n):
        result = result * i
    print(str(n) + "! = " + str(result))
# expect: input-unchanged, usual-mistake
