import calendar
import random

EXPIRES = 2021


def licence_number() -> str:
    # zfill keeps the zeros at the front of a small number.
    return str(random.randint(0, 9999999)).zfill(7)


def expiry_date(born: str) -> str:
    month, day, _ = born.split("/")
    if int(month) == 2 and int(day) == 29 and not calendar.isleap(EXPIRES):
        day = "28"
    return f"{month}/{day}/{EXPIRES}"


def main() -> None:
    print("Welcome to the DMV (estimated wait time is 3 hours)")
    full_name = input("Please enter your first, middle, and last name: ")
    born = input("Enter date of birth (MM/DD/YY): ")
    names = [name.capitalize() for name in full_name.split()]

    print("-" * 37)
    print("Washington Driver License")
    print("DL", licence_number())
    print("LN", names[-1])
    print("FN", " ".join(names[:-1]))
    print("DOB", born)
    print("EXP", expiry_date(born))
    print("-" * 37)


if __name__ == "__main__":
    main()
