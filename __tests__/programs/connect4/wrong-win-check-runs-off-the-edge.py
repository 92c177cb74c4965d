ROWS = 8
COLS = 9
grid = [["_" for c in range(COLS)] for r in range(ROWS)]
def check(p):
    for r in range(ROWS):
        for c in range(COLS):
            if grid[r][c] == p and grid[r][c+1] == p and grid[r][c+2] == p and grid[r][c+3] == p:
                return True
            if r < 5 and all(grid[r+k][c] == p for k in range(4)):
                return True
            if r < 5 and c < 6 and all(grid[r+k][c+k] == p for k in range(4)):
                return True
            if r < 5 and c > 2 and all(grid[r+k][c-k] == p for k in range(4)):
                return True
    return False
moves = 0
while moves < 72:
    p = "XO"[moves % 2]
    print("Player " + p + " choose a colum (1-9)")
    col = int(input()) - 1
    for r in range(ROWS - 1, -1, -1):
        if grid[r][col] == "_":
            grid[r][col] = p
            moves += 1
            break
    for row in grid:
        print("|" + "|".join(row) + "|")
    if check(p):
        print("Player", p, "is winner")
        exit()
print("Draw")
# expect: crash
