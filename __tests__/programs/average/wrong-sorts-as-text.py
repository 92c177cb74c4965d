nums = input("Numbers plz, space them out: ").split()
nums.sort()
nums = [float(x) for x in nums]
n = len(nums)
print("crunching", n, "numbers beep boop")
if n % 2 == 0:
    med = (nums[n//2] + nums[n//2 - 1]) / 2
else:
    med = nums[n//2]
print("mean ->", sum(nums) / n, "| median ->", med, "| mode ->", max(nums, key=nums.count))
# expect: wrong-part, usual-mistake
