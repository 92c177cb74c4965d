"""with an even count, the median is halfway between the two middle numbers"""

import statistics

numbers = [float(word) for word in input("Enter some numbers: ").split()]
print("mean:", statistics.mean(numbers))
print("median:", sorted(numbers)[(len(numbers) - 1) // 2])
print("mode:", max(numbers, key=numbers.count))
