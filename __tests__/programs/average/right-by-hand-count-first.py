def mean(a):
    return sum(a) / len(a)

def median(a):
    a = sorted(a)
    m = len(a) // 2
    if len(a) % 2 == 0:
        return (a[m - 1] + a[m]) / 2
    return a[m]

def mode(a):
    return max(a, key=a.count)

how_many = int(input("How many numbers do you have? "))
a = []
for i in range(how_many):
    a.append(float(input(f"Number {i + 1}: ")))
print(f"The mean is {mean(a):.2f}, the median is {median(a)} and the mode is {mode(a)}.")
