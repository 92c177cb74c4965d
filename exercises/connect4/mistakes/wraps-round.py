"""a line wraps round the edge: to Python, index -1 is the last place"""

COLUMNS = 9
ROWS = 8
board = [["."] * COLUMNS for _ in range(ROWS)]
for disc in "XO" * COLUMNS * ROWS:
    column = int(input(f"{disc}, which column? ")) - 1
    board[max(r for r in range(ROWS) if board[r][column] == ".")][column] = disc
    print("\n".join(" ".join(row) for row in board))
    if any(
        all(r < ROWS and c < COLUMNS and board[r][c] == disc for r, c in line)
        for row in range(ROWS)
        for start in range(COLUMNS)
        if board[row][start] == disc
        for down, across in [(0, 1), (1, 0), (1, 1), (1, -1)]
        for line in [[(row + k * down, start + k * across) for k in range(4)]]
    ):
        print(disc, "wins")
        break
