n=int(input("n: "))
f=1
for i in range(n):
    f=f*i
print("The factorial is",f)
# expect: wrong-answer
