c = float(input("Enter temperature in Celsius: "))
f = c * 9 / 5 + 32
print(f"{c}°C is equal to {f:.1f}°F")
