from collections import Counter

scores = []
print("Enter the scores one at a time. Just press enter to stop.")
while True:
    s = input("score: ")
    if s == "":
        break
    try:
        scores.append(float(s))
    except ValueError:
        print("skipping that, not a number")

scores.sort()
n = len(scores)
print("Sorted:", scores)
print("Average (mean): %.3f" % (sum(scores) / n))
print("Middle (median): %s" % ((scores[n // 2] + scores[(n - 1) // 2]) / 2))
value, times = Counter(scores).most_common(1)[0]
if times == 1 and n > 1:
    print("There is no mode")
else:
    print("Most common (mode): %s, it shows up %d times" % (value, times))
