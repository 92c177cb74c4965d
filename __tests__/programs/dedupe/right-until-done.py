print("Enter numbers one at a time. Type STOP when you are finished.")
numbers = []
entry = input()
while entry != "STOP":
    numbers.append(int(entry))
    entry = input()
print("Before:", numbers, "After:", sorted(set(numbers)))
