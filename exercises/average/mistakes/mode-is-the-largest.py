"""it takes the largest number, not the one with the largest count"""

import statistics

numbers = [float(word) for word in input("Enter some numbers: ").split()]
print("mean:", statistics.mean(numbers))
print("median:", statistics.median(numbers))
print("mode:", max(numbers))
