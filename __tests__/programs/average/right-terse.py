from statistics import *
x = list(map(float, input().split()))
print(mean(x), median(x), mode(x))
