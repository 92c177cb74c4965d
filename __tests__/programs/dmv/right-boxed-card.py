from random import randrange

def row(text):
    print("| " + text.ljust(40) + " |")

def main():
    print("Welcome to the DMV (estimated wait time is 3 hours)")
    words = [w.capitalize() for w in input("Please enter your first, middle, and last name: ").split()]
    m, d, y = input("Enter date of birth (MM/DD/YY): ").split("/")
    exp_d = d
    if (int(m), int(d)) == (2, 29):   # 2021 isnt a leap year
        exp_d = "28"
    print("+" + "-" * 42 + "+")
    row("Washington Driver License")
    row("DL " + str(randrange(10000000)).zfill(7))
    row("LN " + words.pop())
    row("FN " + " ".join(words))
    row("DOB {}/{}/{}".format(m, d, y))
    row("EXP {}/{}/21".format(m, exp_d))
    print("+" + "-" * 42 + "+")
    print("Next! Now serving ticket 42")

main()
