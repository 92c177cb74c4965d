import math
while True:
    n=int(input("Enter a non-negative integer: "))
    if n<0: print("Try again!"); continue
    print("%d factorial is %d"%(n,math.factorial(n)))
    c=int(input("Enter 1 to continue, 0 to stop: "))
    if c==0: break
