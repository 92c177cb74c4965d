print("FEET -> YARDS cheat sheet")
for f in (3, 6, 12, 300):
    print(" ", f, "ft =", f // 3, "yd")
print()
ft = float(input("now put ur own feet (lol): "))
print(" ", ft, "ft =", round(ft / 3, 3), "yd")
