import datetime

def ask_year(now):
    while True:
        try:
            y = int(input("Birth year (YYYY): "))
            if now - 150 <= y <= now:
                return y
        except ValueError:
            pass
        print("That cant be your birth year")

now = datetime.datetime.now().year
name = input("What is your name? ")
year = ask_year(now)
print(f"Hello {name}!")
print(f"Current age: {now - year}")
print(f"Age in 2035: {2035 - year}")
