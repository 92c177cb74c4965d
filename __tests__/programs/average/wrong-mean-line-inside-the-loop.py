import statistics
v = [float(x) for x in input("Numbers: ").split()]
t = 0
for x in v:
    t += x
    print("Mean:", t/len(v))
print("Median:", statistics.median(v))
print("Mode:", statistics.mode(v))
# expect: answers-disagree, inside-the-loop
