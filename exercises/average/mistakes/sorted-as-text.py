"""the numbers are in the order of texts, where 10 comes before 9"""

import statistics

numbers = [float(word) for word in input("Enter some numbers: ").split()]
numbers.sort(key=str)
middle = len(numbers) // 2
print("mean:", statistics.mean(numbers))
print("median:", (numbers[middle] + numbers[-middle - 1]) / 2)
print("mode:", max(numbers, key=numbers.count))
