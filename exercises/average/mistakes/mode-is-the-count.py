"""it prints how often the mode occurs, not the mode"""

import statistics

numbers = [float(word) for word in input("Enter some numbers: ").split()]
print("mean:", statistics.mean(numbers))
print("median:", statistics.median(numbers))
print("mode:", max(numbers.count(number) for number in numbers))
