from datetime import date

print("*" * 32)
print("*   AGE CALCULATOR 3000        *")
print("*" * 32)
name = input("Hi! whats your name? ")
year = input("Nice to meet you " + name + ", what year where you born? ")
year = int(year)
current = date.today().year - year
future = current + (2035 - date.today().year)
print()
print("%s, you turn %d this year and you'll turn %d in 2035. Wow thats old" % (name, current, future))
