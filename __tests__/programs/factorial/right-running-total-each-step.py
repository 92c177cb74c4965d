# factorials
x = int(input("Which number do you want the factorial of? "))
if x < 0:
    print("cant do that one")
else:
    ans = 1
    step = 1
    while step <= x:
        ans = ans * step
        print("  after multiplying by %d we have %d" % (step, ans))
        step = step + 1
    print("%d factorial is %d" % (x, ans))
