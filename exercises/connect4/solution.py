from __future__ import annotations

COLUMNS = 9
ROWS = 8
EMPTY = "."
# The ways that a line can run, as steps of (row, column).
DIRECTIONS = [(0, 1), (1, 0), (1, 1), (1, -1)]


def show(board: list[list[str]]) -> None:
    for row in board:
        print(" ".join(row))
    print(" ".join(str(column + 1) for column in range(COLUMNS)))


def ask_for_column(board: list[list[str]], disc: str) -> int:
    while True:
        answer = input(f"Player {disc}, choose a column: ").strip()
        if not answer.isdecimal() or not 1 <= int(answer) <= COLUMNS:
            print(f"Please type a number from 1 to {COLUMNS}.")
        elif board[0][int(answer) - 1] != EMPTY:
            print("That column is full.")
        else:
            return int(answer) - 1


def drop(board: list[list[str]], column: int, disc: str) -> None:
    row = ROWS - 1
    while board[row][column] != EMPTY:
        row -= 1
    board[row][column] = disc


def holds(board: list[list[str]], row: int, column: int, disc: str) -> bool:
    # Check the edges first: to Python, column -1 is the last column.
    return 0 <= row < ROWS and 0 <= column < COLUMNS and board[row][column] == disc


def has_won(board: list[list[str]], disc: str) -> bool:
    for row in range(ROWS):
        for column in range(COLUMNS):
            if board[row][column] != disc:
                continue
            for down, across in DIRECTIONS:
                line = [(row + step * down, column + step * across) for step in range(4)]
                if all(holds(board, r, c, disc) for r, c in line):
                    return True
    return False


def main() -> None:
    board = [[EMPTY] * COLUMNS for _ in range(ROWS)]
    show(board)
    for turn in range(COLUMNS * ROWS):
        disc = "X" if turn % 2 == 0 else "O"
        drop(board, ask_for_column(board, disc), disc)
        show(board)
        if has_won(board, disc):
            print(f"Player {disc} wins!")
            return
    print("The board is full. It is a draw.")


if __name__ == "__main__":
    main()
