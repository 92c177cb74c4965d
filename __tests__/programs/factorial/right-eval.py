n = eval(input("Please enter a whole number: "))
if n < 0:
    exit("No negatives!")
fact = 1
for factor in range(n, 1, -1):
    fact = fact * factor
input("The factorial is " + str(fact) + ". Press Enter to quit.")
