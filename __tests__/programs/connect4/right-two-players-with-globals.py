board = [["."] * 9 for i in range(8)]
turn = "X"
def show():
    print(" ".join("123456789"))
    for r in board:
        print(" ".join(r))
def won():
    for r in range(8):
        for c in range(9):
            for dr, dc in ((0,1),(1,0),(1,1),(1,-1)):
                if all(0 <= r+dr*k < 8 and 0 <= c+dc*k < 9 and board[r+dr*k][c+dc*k] == turn for k in range(4)):
                    return True
show()
while True:
    s = input(turn + " ur up, column 1-9: ").strip()
    if s not in list("123456789") or board[0][int(s) - 1] != ".":
        print("cant go there")
        continue
    r = 7
    while board[r][int(s) - 1] != ".":
        r -= 1
    board[r][int(s) - 1] = turn
    show()
    if won():
        print(turn, "WINS!!! ez")
        break
    if "." not in board[0]:
        print("draw, u both lose")
        break
    turn = "O" if turn == "X" else "X"
