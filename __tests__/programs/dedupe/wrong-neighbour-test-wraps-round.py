nums = []
while True:
    e = input("add a number (just enter to finish): ")
    if e == "":
        break
    nums.append(int(e))
nums.sort()
new = []
for i in range(len(nums)):
    if nums[i] != nums[i - 1]:
        new.append(nums[i])
print("No more repeats:", *new)
# expect: wrong-answer
