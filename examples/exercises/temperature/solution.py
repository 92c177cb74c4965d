celsius = float(input("Degrees Celsius: "))
print(f"That is {celsius * 9 / 5 + 32:.1f} degrees Fahrenheit.")
