a = int(input("first number "))
b = int(input("second number "))
n = max(a, b)
while n % a != 0 or n % b != 0:
    n += max(a, b)
print("the gcf is", n)
# expect: wrong-answer
