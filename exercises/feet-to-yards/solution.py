FEET_PER_YARD = 3


def to_yards(feet: float) -> float:
    return feet / FEET_PER_YARD


def main() -> None:
    feet = float(input("How many feet? "))
    print(f"That is {to_yards(feet)} yards.")


if __name__ == "__main__":
    main()
