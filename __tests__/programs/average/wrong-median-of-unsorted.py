nums = [float(x) for x in input("Type some numbers with spaces: ").split()]
sorted(nums)
size = len(nums)

mean = sum(nums) / size
if size % 2 == 1:
    median = nums[size // 2]
else:
    median = (nums[size // 2 - 1] + nums[size // 2]) / 2
mode = max(set(nums), key=nums.count)

print("Mean:", mean)
print("Median:", median)
print("Mode:", mode)
# expect: wrong-part, usual-mistake
