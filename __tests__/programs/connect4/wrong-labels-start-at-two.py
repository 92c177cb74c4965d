W, H = 9, 8
grid = [["."] * W for _ in range(H)]


def at(row, col):
    return grid[row][col] if 0 <= row < H and 0 <= col < W else None


def has_four(mark):
    return any(all(at(row + k * down, col + k * across) == mark for k in range(4))
               for row in range(H) for col in range(W)
               for down, across in [(0, 1), (1, 0), (1, 1), (1, -1)])


print("\n".join(" ".join(row) for row in grid))
print(*range(2, W + 2))
marks = "XO"
moves = 0
while True:
    mark = marks[moves % 2]
    col = int(input(f"{mark}, which column? ")) - 1
    free = [row for row in range(H) if at(row, col) == "."]
    if not free:
        print("No room there")
        continue
    grid[free[-1]][col] = mark
    moves += 1
    print("\n".join(" ".join(row) for row in grid))
    print(*range(2, W + 2))
    if has_four(mark):
        print(mark, "wins")
        break
    if moves == W * H:
        print("A draw")
        break
# expect: columns-misnumbered
