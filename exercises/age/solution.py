import datetime

YEAR = 2035


def age_in(year: int, birth_year: int) -> int:
    return year - birth_year


def main() -> None:
    birth_year = int(input("What year were you born? "))
    this_year = datetime.date.today().year
    print(f"You are {age_in(this_year, birth_year)} now.")
    print(f"Your age in {YEAR}: {age_in(YEAR, birth_year)}")


if __name__ == "__main__":
    main()
