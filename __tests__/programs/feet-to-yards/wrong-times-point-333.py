YARDS_PER_FOOT = 0.333

def main():
    try:
        length = float(input("Enter a distance in feet: "))
    except ValueError:
        print("Not a number")
        return
    print("That is about", round(length * YARDS_PER_FOOT, 1), "yards.")

main()
# expect: wrong-answer, usual-mistake
