def mean(l):
    return sum(l) / len(l)

def median(l):
    s = sorted(l)
    mid = len(s) // 2
    if len(s) % 2 == 0:
        return (s[mid - 1] + s[mid]) / 2
    return s[mid]

def mode(l):
    return max(l, key=l.count)

def main():
    data = list(map(float, input("Numbers (comma separated): ").split(",")))
    print("You entered", len(data), "numbers:", data)
    print(f"The mean is {mean(data):.2f}, the median is {median(data)} and the mode is {mode(data)}.")

main()
