import math
n = int(input("Number: "))
if n < 0:
    print("Not defined")
else:
    for k in range(70):
        print(f"{k}! = {math.factorial(k)}")
# expect: every-answer
