n = int(input("Enter n: "))
if n < 0:
    print("no negatives")
else:
    f = 1
    if n == 0: print("The answer is", 1)
    for i in range(1, n+1):
        f *= i
        print("The answer is", f)
# expect: answers-disagree, inside-the-loop
