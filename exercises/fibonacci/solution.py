from __future__ import annotations

TERMS = 15


def fibonacci(count: int) -> list[int]:
    numbers = []
    current, following = 1, 1
    for _ in range(count):
        numbers.append(current)
        current, following = following, current + following
    return numbers


def main() -> None:
    print(", ".join(str(number) for number in fibonacci(TERMS)))


if __name__ == "__main__":
    main()
