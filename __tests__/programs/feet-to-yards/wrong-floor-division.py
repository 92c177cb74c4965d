print("Yards:", int(input("Feet: ")) // 3)
# expect: wrong-answer, usual-mistake
