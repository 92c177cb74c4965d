s = -1
while s < 0 or s > 100:
    s = int(input("Enter a score (0-100): "))
for low, g in [(90, "A"), (80, "B"), (70, "C"), (60, "D"), (0, "F")]:
    if s >= low:
        print(f"A score of {s} is grade {g}")
        break
