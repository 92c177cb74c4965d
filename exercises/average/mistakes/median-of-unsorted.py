"""the numbers are not sorted first"""

import statistics

numbers = [float(word) for word in input("Enter some numbers: ").split()]
middle = len(numbers) // 2
print("mean:", statistics.mean(numbers))
print("median:", (numbers[middle] + numbers[-middle - 1]) / 2)
print("mode:", max(numbers, key=numbers.count))
