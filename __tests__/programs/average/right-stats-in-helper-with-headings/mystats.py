def mean(nums):
    return sum(nums) / len(nums)

def median(nums):
    s = sorted(nums)
    while len(s) > 2:
        s = s[1:-1]
    return mean(s)

def modes(nums):
    top = max(nums.count(x) for x in nums)
    return sorted(x for x in set(nums) if nums.count(x) == top)
