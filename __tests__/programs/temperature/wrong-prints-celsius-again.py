name = input("Your name: ")
celsius = float(input("Temperature in Celsius: "))
fahrenheit = celsius * 1.8 + 32
print(f"{name}, it is {celsius} degrees Fahrenheit")
# expect: input-unchanged
