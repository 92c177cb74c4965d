"""the mean loses its fraction, as it does with // or int(): divide with /"""

import statistics

numbers = [float(word) for word in input("Enter some numbers: ").split()]
print("mean:", sum(numbers) // len(numbers))
print("median:", statistics.median(numbers))
print("mode:", max(numbers, key=numbers.count))
