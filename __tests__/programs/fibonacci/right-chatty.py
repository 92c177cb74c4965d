print("Here are the first 15 Fibonacci numbers, found in 1202!")
numbers = [1, 1]
while len(numbers) < 15:
    numbers.append(numbers[-1] + numbers[-2])
for place, number in enumerate(numbers, 1):
    print("Number", place, "is", number)
print("That was all 15.")
