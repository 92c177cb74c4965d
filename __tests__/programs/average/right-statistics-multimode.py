import statistics

nums = [float(x) for x in input("Enter numbers separated by spaces: ").split()]
print("Mean:", statistics.mean(nums))
print("Median:", statistics.median(nums))
print("Mode(s):", statistics.multimode(nums))
