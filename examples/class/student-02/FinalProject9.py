numbers = [int(n) for n in input("Numbers, with commas: ").split(",")]
numbers.sort()
print("The mean is", sum(numbers) / len(numbers))
print("The median is", numbers[len(numbers) // 2])
print("The mode is", max(numbers, key=numbers.count))
