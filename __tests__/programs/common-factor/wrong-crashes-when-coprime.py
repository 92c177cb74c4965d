a = int(input("Number 1: "))
b = int(input("Number 2: "))
common = []
for i in range(2, a + 1):
    if a % i == 0 and b % i == 0:
        common.append(i)
print("Greatest common factor is", max(common))
# expect: crash
