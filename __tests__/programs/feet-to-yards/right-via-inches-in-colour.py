B = "\033[1;36m"
E = "\033[0m"
print(B + "=" * 30 + E)
n = float(input(B + "Lenght in feet: " + E))
inch = n * 12
print("inch", inch)
print(f"Yards: {B}{inch / 36:,.4f}{E} (rounded to 4 places)")
