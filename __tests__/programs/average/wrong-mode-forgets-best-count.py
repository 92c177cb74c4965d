import statistics
l = [float(x) for x in input("Enter data seperated by commas: ").split(",")]
best = 1
mode = l[0]
for x in l:
    if l.count(x) > best:
        mode = x
print("\033[1mRESULTS\033[0m")
print("Your mean would be", round(statistics.mean(l), 2), "I think")
print("Your median would be", statistics.median(l))
print("and the mode is", mode, "ta daa")
# expect: wrong-part
