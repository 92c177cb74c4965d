parts = input("Enter numbers, seperated by commas: ").replace(" ", "").split(",")
parts.sort()
numbers = []
for p in parts:
    numbers.append(float(p))

mid = len(numbers) // 2
if len(numbers) % 2:
    med = numbers[mid]
else:
    med = (numbers[mid] + numbers[mid - 1]) / 2

print(f"mean -> {sum(numbers) / len(numbers)}")
print(f"median -> {med}")
print(f"mode -> {max(numbers, key=numbers.count)}")
# expect: wrong-part, usual-mistake
