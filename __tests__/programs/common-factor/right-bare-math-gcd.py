import math
print(math.gcd(int(input()), int(input())))
