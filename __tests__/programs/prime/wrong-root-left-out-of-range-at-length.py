import math, time
n = int(input("which number shall i investigate? "))
print("hmm let me think if its prime...")
time.sleep(0.2)
p = n >= 2
for i in range(2, math.ceil(math.sqrt(abs(n)))):
    if n % i == 0:
        p = False
if p:
    print("Case closed, the number", n, "is prime, no doubt about it")
else:
    print("Case closed, the number", n, "is not prime, sorry")
# expect: wrong-answer, usual-mistake
