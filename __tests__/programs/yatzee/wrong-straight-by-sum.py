def name(dice):
    kinds = len(set(dice))
    most = max(dice.count(d) for d in dice)
    if kinds == 1:
        return "yatzee"
    if kinds == 2:
        return "four" if most == 4 else "full-house"
    if kinds == 3:
        return "three" if most == 3 else "two-pairs"
    if kinds == 4:
        return "pair"
    if min(dice) == 1 and sum(dice) <= 16:
        return "small-straight"
    if min(dice) == 2:
        return "big-straight"
    return "none"

n = int(input())
print(" ".join(name([int(x) for x in input().split()]) for i in range(n)))
# expect: wrong-answer
