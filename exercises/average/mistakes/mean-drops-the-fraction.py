"""// or int() drops the fraction: divide with /"""

import statistics

numbers = [float(word) for word in input("Enter some numbers: ").split()]
print("mean:", sum(numbers) // len(numbers))
print("median:", statistics.median(numbers))
print("mode:", max(numbers, key=numbers.count))
