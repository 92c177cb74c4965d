"""the median loses its half, as it does with // or int(): divide with /"""

import statistics

numbers = [float(word) for word in input("Enter some numbers: ").split()]
print("mean:", statistics.mean(numbers))
print("median:", int(statistics.median(numbers)))
print("mode:", max(numbers, key=numbers.count))
