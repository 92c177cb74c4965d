def leap(y):
    return y % 4 == 0 and y % 100 != 0 or y % 400 == 0

y = int(input("Year please: "))
if leap(y):
    print(f"{y} is a leap year.")
else:
    print(f"{y} isn't a leap year.")
n = y + 1
while not leap(n):
    n += 1
print(f"The next leap year is {n}.")
