board = [["." for _ in range(9)] for _ in range(8)]
def won(p):
    for r in range(8):
        for c in range(9):
            for dr, dc in (0, 1), (1, 0), (1, 1), (1, -1):
                if all(0 <= r + i * dr < 8 and 0 <= c + i * dc < 9 and board[r + i * dr][c + i * dc] == p for i in range(4)):
                    return True
player = "X"
while True:
    col = int(input("Player " + player + ", choose a column (1-9): ")) - 1
    rows = [r for r in range(8) if 0 <= col < 9 and board[r][col] == "."]
    if not rows:
        continue
    board[rows[-1]][col] = player
    print("\n".join(" ".join(row) for row in board))
    if won(player):
        print(player, "wins!")
        break
    player = "O" if player == "X" else "X"
