nums = input("Enter your numbers with spaces: ").split()
nums.sort()
nums = [float(n) for n in nums]
size = len(nums)
if size % 2 == 1:
    median = nums[size // 2]
else:
    median = (nums[size // 2] + nums[size // 2 - 1]) / 2
print("The mean is", sum(nums) / size)
print("The median is", median)
print("The mode is", max(set(nums), key=nums.count))
# expect: wrong-part, usual-mistake
