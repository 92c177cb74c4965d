# Final project number 3
print("This program changes feet to yards.")
x = input("feet: ")
x = float(x)
y = x / 3
print("To get yards you divide by 3")
print(x, "/ 3 =", y)
print("So the answer is " + str(y) + " yards")
