import fileinput
from collections import Counter
NAMES = {"2111": "pair", "221": "two-pairs", "311": "three", "32": "full-house", "41": "four", "5": "yatzee"}
out = []
for line in fileinput.input():
    dice = line.split()
    if len(dice) < 5:
        continue
    key = "".join(str(n) for _, n in Counter(dice).most_common())
    straight = "big-straight" if "1" not in dice else "small-straight" if "6" not in dice else "none"
    out.append(NAMES.get(key, straight))
print(out)
