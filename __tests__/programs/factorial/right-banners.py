import os
os.system("clear")
print("\033[92m#### Final Project 5 ####\033[0m")
def fact(n):
    return 1 if n <= 1 else n * fact(n - 1)
n = int(input("n = "))
if n < 0:
    print("\033[91mundefined\033[0m")
else:
    print("\033[1m%d! = %d\033[0m" % (n, fact(n)))
print("#### 2020 ####")
os.system("pause")
