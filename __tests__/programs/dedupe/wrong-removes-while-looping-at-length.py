nums = input("Enter numbers with spaces in between: ").split()
nums = [int(n) for n in nums]
print("Original list:", nums)

for n in nums:
    if nums.count(n) > 1:
        nums.remove(n)

print("Duplicates removed:", nums)
# expect: wrong-answer, usual-mistake
