from __future__ import annotations


def mean(numbers: list[float]) -> float:
    return sum(numbers) / len(numbers)


def median(numbers: list[float]) -> float:
    in_order = sorted(numbers)
    middle = len(in_order) // 2
    if len(in_order) % 2 == 1:
        return in_order[middle]
    return (in_order[middle - 1] + in_order[middle]) / 2


def modes(numbers: list[float]) -> list[float]:
    """The numbers that occur most often. There are none if nothing repeats."""
    most = max(numbers.count(number) for number in numbers)
    if most == 1 and len(numbers) > 1:
        return []
    return sorted({number for number in numbers if numbers.count(number) == most})


def main() -> None:
    line = input("Enter some numbers, with spaces between them: ")
    numbers = [float(word) for word in line.split()]
    print("mean:", mean(numbers))
    print("median:", median(numbers))
    if modes(numbers):
        print("mode:", " ".join(str(mode) for mode in modes(numbers)))
    else:
        print("mode: none")


if __name__ == "__main__":
    main()
