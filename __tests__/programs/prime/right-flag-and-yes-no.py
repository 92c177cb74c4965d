# project 6
number = int(input("Type a number and I'll tell you if its prime\n"))
prime = number >= 2
x = 2
while prime and x * x <= number:
    if number % x == 0:
        prime = False
    x = x + 1
if prime == True:
    print("Yes it is")
else:
    print("No it is not")
