from random import randrange

def row(text):
    print("| {:<40} |".format(text))

def main():
    print("Welcome to the DMV! Please take a seat.")
    full = input("Full name (first middle last): ")
    birthday = input("Birthday (MM/DD/YY): ").strip()
    words = [w[0].upper() + w[1:].lower() for w in full.split()]
    last = words.pop()
    m, d, y = [int(p) for p in birthday.split("/")]
    if (m, d) == (2, 29):
        d = 28  # no leap day in 2021
    print("+" + "-" * 42 + "+")
    row("Washington Driver License")
    row("DL: %07d" % randrange(10000000))
    row("LN: " + last)
    row("FN: " + " ".join(words))
    row("DOB: " + birthday)
    row(f"EXP: {m:02}/{d:02}/21")
    print("+" + "-" * 42 + "+")

main()
