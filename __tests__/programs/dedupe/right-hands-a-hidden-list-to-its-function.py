import random


def some_numbers():
    numbers = []
    while len(numbers) < 15:
        numbers.append(random.randint(1, 8))
    return numbers


def without_repeats(numbers):
    return sorted(set(numbers))


print(without_repeats(some_numbers()))
