c = int(input("Enter Celsius: "))
print("Fahrenheit:", c * 9 / 5 + 32)
# expect: crash
