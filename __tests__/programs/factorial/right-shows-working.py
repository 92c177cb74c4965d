num = int(input("Which number do you want the factorial of? "))
if num < 0:
    print("Can't do that one, sorry")
elif num == 0:
    print("0! = 1")
else:
    total = 1
    steps = []
    for i in range(num, 0, -1):
        total *= i
        steps.append(str(i))
    print(str(num) + "! = " + " x ".join(steps) + " = " + str(total))
