def check(dice):
    counts = [dice.count(str(n)) for n in range(1, 7)]
    if 5 in counts:
        return "yatzee"
    elif 4 in counts:
        return "four"
    elif 3 in counts:
        return "three"
    elif 3 in counts and 2 in counts:
        return "full-house"
    elif counts.count(2) == 2:
        return "two-pairs"
    elif 2 in counts:
        return "pair"
    elif sorted(dice) == list("12345"):
        return "small-straight"
    elif sorted(dice) == list("23456"):
        return "big-straight"
    return "none"

for turn in range(int(input("How many turns: "))):
    print("You got: " + check(input("Your dice: ").split()))
# expect: wrong-answer, usual-mistake
