print("Factorial Calculator")
num = int(input("Type an integer: "))
f = 1
for k in range(2, num + 1):
    f *= k
print(f"The factorial of {num} is {f}")
# expect: answers-refused, usual-mistake
