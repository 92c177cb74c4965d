import time
Y = time.localtime().tm_year
print("Year of birth (4 digits)")
b = int(input())
print("Age now: %d - %d = %d" % (Y, b, Y - b))
print("Age in 2035: 2035 - %d = %d" % (b, 2035 - b))
