FEET_PER_YARD = 3
print("27 feet is", 27 / FEET_PER_YARD, "yards")
