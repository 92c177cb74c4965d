"""each row needs spaces in front of it, one fewer than the row above"""

height = int(input("Height: "))
for row in range(height):
    print("*" * (2 * row + 1))
print("|")
