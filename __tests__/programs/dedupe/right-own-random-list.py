import random
numbers = [random.randint(1, 9) for _ in range(12)]
print(numbers)
print(list(set(numbers)))
input()
