nums = []
for i in range(5):
    nums.append(int(input("Enter a number: ")))
nums.sort()
print("Mean:")
print(sum(nums) / 5)
print("Median:")
print(nums[2])
print("Mode:")
best = max(nums, key=nums.count)
print(best if nums.count(best) > 1 else "There is no mode")
