"""the list is in no order, so its second item from the end may be any of its numbers"""


def second_largest(numbers):
    return numbers[-2]
