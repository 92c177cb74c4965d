phrase = input("What do you want reversed? ")
stack = list(phrase)
print("Letters:", stack)
new = []
while len(stack) != 0:
    new.append(stack.pop())
print("Flipped:", new)
print("Final answer:", "".join(new))
