def second_largest(numbers):
    smaller = [number for number in numbers if number < max(numbers)]
    if len(smaller) == 0:
        return None
    return max(smaller)
