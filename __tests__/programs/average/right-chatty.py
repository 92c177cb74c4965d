from collections import Counter
print("I can find the mean, median and mode!")
count = int(input("How many numbers do you have? "))
numbers = []
for i in range(count):
    numbers.append(float(input("Enter number " + str(i + 1) + ": ")))
numbers.sort()
print("The mean of", numbers, "is", round(sum(numbers) / count, 2))
half = count // 2
median = numbers[half] if count % 2 else (numbers[half - 1] + numbers[half]) / 2
print("The median of your", count, "numbers is", median)
mode, times = Counter(numbers).most_common(1)[0]
print("The mode is", mode, "and it appears", times, "times")
