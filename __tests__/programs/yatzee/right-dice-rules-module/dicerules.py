def classify(roll):
    kinds = len(set(roll))
    most = max(roll.count(d) for d in roll)
    if kinds == 1:
        return "yatzee"
    if kinds == 2:
        return "four" if most == 4 else "full-house"
    if kinds == 3:
        return "three" if most == 3 else "two-pairs"
    if kinds == 4:
        return "pair"
    if "6" not in roll:
        return "small-straight"
    if "1" not in roll:
        return "big-straight"
    return "none"
