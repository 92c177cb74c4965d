n = int(input("Enter n: "))
if n < 0:
    print("no negatives")
f = 1
for i in range(0, n+1):
    f *= max(i, 1)
    print(f"{i}! = {f}")
