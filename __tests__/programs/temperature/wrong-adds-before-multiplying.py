print("Welcome to my converter")
c = float(input("Type a temperature: "))
f = (c + 32) * 9 / 5
print(f"That is {f:.2f} degrees Fahrenheit")
# expect: wrong-answer, hint
