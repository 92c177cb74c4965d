import time
y = int(input())
print(time.localtime().tm_year - y, 2035 - y)
