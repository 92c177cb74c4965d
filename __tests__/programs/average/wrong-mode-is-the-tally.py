import statistics

print("Mean Median Mode calculator")
nums = [float(n) for n in input("Numbers: ").split()]
tally = {}
for n in nums:
    tally[n] = tally.get(n, 0) + 1

print("Your mean is", round(statistics.mean(nums), 2))
print("Your median is", statistics.median(nums))
print("Your mode is", max(tally.values()))
# expect: wrong-part, usual-mistake
