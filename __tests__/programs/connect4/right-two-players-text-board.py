ROWS, COLS = 8, 9
board = [["."] * COLS for r in range(ROWS)]

def show():
    for row in board:
        print(" ".join(row))
    print("1 2 3 4 5 6 7 8 9")

def won(p):
    for r in range(ROWS):
        for c in range(COLS):
            for dr, dc in (0, 1), (1, 0), (1, 1), (1, -1):
                cells = [(r + dr * k, c + dc * k) for k in range(4)]
                if all(0 <= y < ROWS and 0 <= x < COLS and board[y][x] == p for y, x in cells):
                    return True
    return False

player = "X"
moves = 0
show()
while moves < ROWS * COLS:
    col = input("Player " + player + " pick a column (1-9): ")
    if not col.isdigit() or not 1 <= int(col) <= COLS or board[0][int(col) - 1] != ".":
        print("You cant go there")
        continue
    r = ROWS - 1
    while board[r][int(col) - 1] != ".":
        r -= 1
    board[r][int(col) - 1] = player
    moves += 1
    show()
    if won(player):
        print(player, "wins!")
        break
    player = "O" if player == "X" else "X"
else:
    print("Its a draw")
