from collections import Counter
print("put in ur numbers with commas inbetween")
n = sorted(float(x) for x in input().split(","))
L = len(n)
mid = (n[L // 2] + n[(L - 1) // 2]) / 2
mo, times = Counter(n).most_common(1)[0]
print(f"Ok so for your {L} numbers the mean is {sum(n)/L:.2f} while the median is {mid} and last but not least the mode is {mo} (it came up {times} times)")
