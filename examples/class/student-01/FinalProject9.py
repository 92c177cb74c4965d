import statistics

count = int(input("How many numbers? "))
numbers = []
for i in range(count):
    numbers.append(float(input("Number " + str(i + 1) + ": ")))
print("Mean:", statistics.mean(numbers))
print("Median:", statistics.median(numbers))
print("Mode:", max(numbers, key=numbers.count))
