columns = [[] for i in range(9)]
turn = "X"

def draw():
    for r in range(7, -1, -1):
        print("|" + "|".join(c[r] if r < len(c) else " " for c in columns) + "|")

def at(c, r):
    return columns[c][r] if 0 <= c < 9 and 0 <= r < len(columns[c]) else ""

def winner():
    for c in range(9):
        for r in range(8):
            for a, b in [(1, 0), (0, 1), (1, 1), (1, -1)]:
                if "".join(at(c + a * i, r + b * i) for i in range(4)) in ("XXXX", "OOOO"):
                    return at(c, r)

def drop(c):
    columns[c - 1].append(turn)
    turn = "O" if turn == "X" else "X"

print("CONNECT FOUR")
while not winner():
    draw()
    drop(int(input(f"{turn}, which column? ")))
draw()
print(winner(), "is the winner")
# expect: crash, missing-global
