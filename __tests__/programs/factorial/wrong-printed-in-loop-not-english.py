n = int(input("Zahl: "))
if n < 0:
    print("Das geht nicht.")
elif n == 0:
    print("Die Fakultät von 0 ist 1")
else:
    product = 1
    for k in range(n, 0, -1):
        product *= k
        print("Die Fakultät von", n, "ist", product)
# expect: answers-disagree, inside-the-loop
