import statistics
print("Mean, median & mode finder. example input: 4 8 15 16 23 42")
z = [float(i) for i in input(">>> ").split()]
print(statistics.mean(z), "is your mean (not the rude kind)")
print(statistics.median(z), "is your median")
print(" and ".join(str(m) for m in statistics.multimode(z)), "is your mode")
