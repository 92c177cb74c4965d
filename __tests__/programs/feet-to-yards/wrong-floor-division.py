print("Yards:", int(input("Feet: ")) // 3)
