"""range() stops before its second number, so to reach 1 it must be given 0"""

for number in range(10, 1, -1):
    print(number)
print("Lift off!")
