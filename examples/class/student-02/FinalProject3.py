print("Enter a length in feet")
feet = int(input())
print("Yards:", feet / 3)
