import statistics
numbers = [float(x) for x in input("Enter the scores: ").split()]
while True:
    print("a) mean\nb) median\nc) mode\nd) exit")
    pick = input("Select: ")
    if pick == "a":
        print("Mean =", statistics.mean(numbers))
    elif pick == "b":
        print("Median =", statistics.median(numbers))
    elif pick == "c":
        print("Mode =", statistics.mode(numbers))
    else:
        break
