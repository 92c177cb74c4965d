columns = [[] for _ in range(9)]
turn = 0
while True:
    column = int(input("Column: "))
    columns[column - 1].append("XO"[turn % 2])
    if columns[column - 1][-4:] == ["X"] * 4:
        print(winer, "wins")
        break
    turn += 1
# expect: crash
