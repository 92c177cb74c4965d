import time

FUTURE = 2035

def get_year():
    while True:
        try:
            return int(input("Birth year (YYYY): "))
        except ValueError:
            print("Numbers only please")

def main():
    y = get_year()
    this_year = int(time.strftime("%Y"))
    print(f"{'Born':<14}: {y}")
    print(f"{'Current age':<14}: {this_year - y}")
    print(f"{'Age in 2035':<14}: {FUTURE - y}")

if __name__ == "__main__":
    main()
