import math
n = int(input("Number: "))
prime = n > 1
for i in range(2, math.ceil(math.sqrt(max(n, 0)))):
    if n % i == 0:
        prime = False
print("Prime" if prime else "Not prime")
# expect: wrong-answer, usual-mistake
