import mystats

nums = list(map(float, input("Numbers (use spaces): ").split()))

print("\nMEAN")
print(round(mystats.mean(nums), 2))
print("\nMEDIAN")
print(mystats.median(nums))
print("\nMODE")
print(" and ".join(str(m) for m in mystats.modes(nums)))
