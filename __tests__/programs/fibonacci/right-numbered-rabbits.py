import time
print(" (\\_/)\n (o.o)  the first 15 months of rabbits")
a, b = 1, 1
for m in range(1, 16):
    print("Month", m, "has", a, "pairs")
    a, b = b, a + b
    time.sleep(0.02)
print("thats alot of rabbits")
