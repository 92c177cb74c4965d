import { describe, expect, test } from '@jest/globals';
import { allLines } from '../../../../src/lib/grading/judges/connect4/lines.js';
import { planGames } from '../../../../src/lib/grading/judges/connect4/plan.js';
import { withPython } from '../../../support/grading.js';
import { testVariants } from '../../../support/variants.js';

const PROGRAM = String.raw`import random
W, H = 5, 4
SIGNS = [".", "X", "O"]
NAMES = ["", "Player 1", "Player 2"]
# set-up
def show():
    for row in grid:
        print(" ".join(SIGNS[cell] for cell in row))
def at(r, c):
    return grid[r][c] if 0 <= r < H and 0 <= c < W else 0
def has_won():
    return any(all(at(r + k * down, c + k * across) == who for k in range(4))
               for r in range(H) for c in range(W) if grid[r][c] == who
               for down, across in [(0, 1), (1, 0), (1, 1), (1, -1)])
def ask():
    return int(input(NAMES[who] + ", which column (1-5)? ")) - 1
def game():
    global grid, who, row, column
    grid, who = [[0] * W for _ in range(H)], 1
    show()
    while True:
        column = ask()
        free = [r for r in range(H) if grid[r][column] == 0]
        if not free:
            continue
        row = free[-1]
        grid[row][column] = who
        show()
        if has_won():
            print(NAMES[who], "wins!")
            return
        if all(grid[0]):
            print("A draw")
            return
        who = 3 - who
game()
`;
const ROW = '" ".join(SIGNS[cell] for cell in row)';
const SIGNS = '[".", "X", "O"]';
const WINS = 'print(NAMES[who], "wins!")';
const AGAIN = ['\ngame()', '\ngame()\nwhile input("Again? (y/n) ") == "y":\n    game()'];
const COMPUTER = [
  ['def ask():', 'def ask():\n    if who == 2:\n        return random.randrange(W)'],
  ['"Player 1", "Player 2"', '"You", "The computer"'],
];
const TWO_MODES = [
  ['# set-up', 'alone = input("1. Against the computer\\n2. Two players\\nChoice: ") == "1"'],
  ['def ask():', 'def ask():\n    if alone and who == 2:\n        return random.randrange(W)'],
];
const PLACES = [
  ['def show():', 'def show():\n    print("A B C D E")'],
  ['def ask():', 'def ask():\n    global wanted'],
  [
    'return int(input(NAMES[who] + ", which column (1-5)? ")) - 1',
    'place = input(NAMES[who] + ", where? ")\n    wanted = int(place[1])\n    return "ABCDEFG".index(place[0])',
  ],
];
const SIDEWAYS = ['for row in grid:', 'for row in zip(*grid):'];
const WRAPS = ['0 <= c < W', '-W <= c < W'];
const setUp = (code) => ['# set-up', code];
const drawn = (signs, row = ROW) => ['pass', '', [SIGNS, signs], [ROW, row]];

withPython('Connect 4 on 5x4', () => {
  testVariants(
    'connect4',
    PROGRAM,
    {
      'blank cells in a frame': drawn(
        '[" ", "X", "O"]',
        `"| " + ${ROW.replace('" "', '" | "')} + " |\\n" + "+---" * W`,
      ),
      'lists of numbers': drawn('[]', 'row'),
      'cells that differ in width': drawn(
        '[None, "Red", "Yellow"]',
        '[SIGNS[cell] for cell in row]',
      ),
      'discs that differ only in colour': drawn(
        String.raw`[" ", "\033[31mO\033[0m", "\033[33mO\033[0m"]`,
        `"|" + ${ROW}`,
      ),
      'pictures, and a winner named by colour': [
        ...drawn('["⚪", "🔴", "🟡"]'),
        [WINS, 'print(["Red", "Yellow"][who - 1], "has won")'],
      ],
      'columns from 0': ['pass', '', ['(1-5)? ")) - 1', '(0-4)? "))']],
      'columns as letters': [
        'pass',
        '',
        ['int(input(', '"abcde".index(input('],
        ['(1-5)? ")) - 1', '(a-e)? "))'],
      ],
      'a pause after each move': [
        'pass',
        '',
        ['who = 3 - who', 'who = 3 - who\n        input("Press Enter")'],
      ],
      'an offer to play again': ['pass', '', AGAIN],
      'a new game unasked': ['pass', '', ['\ngame()', '\nwhile True:\n    game()']],
      'a size that is asked for': [
        'pass',
        '',
        setUp('H = int(input("How many rows? "))\nW = int(input("How many columns? "))'),
      ],
      'a set-up in another language': [
        'pass',
        '',
        setUp(
          'while input("Listo? ") != "si":\n    pass\nNAMES[1:] = input("Quien? "), input("Y quien mas? ")',
        ),
        ['"wins!"', '"gana la partida"'],
      ],
      'no last board': [
        'pass',
        'after the winning move',
        ['        show()\n        if has', '        if has'],
        ['        who = 3 - who', '        who = 3 - who\n        show()'],
      ],
      '"You win" for whoever has moved': ['pass', '', [WINS, 'print("You win!")']],
      'a hang on a full column': [
        'pass',
        'after a full column',
        ['if not free:', 'while not free:'],
      ],
      'no draw': ['pass', 'does not call a full board a draw', ['if all(grid[0])', 'if False']],
      'a crash on a full column': ['pass', 'crashes on a full column', ['if not free', 'if False']],
      'a turn lost on a full column': [
        'pass',
        'does not ask the same player again',
        ['    continue', '    who = 3 - who\n            continue'],
      ],
      'a computer': ['pass', '', ...COMPUTER],
      'a computer that starts': ['pass', '', ...COMPUTER, ['range(H)], 1', 'range(H)], 2']],

      'a game against a computer, and one for two': ['pass', '', ...TWO_MODES],
      'places such as A3': ['pass', '', ...PLACES, ['if not free', 'if free[-1:] != [wanted]']],
      'dashes for empty places, under a border': [
        ...drawn('["-", "X", "O"]'),
        ['def show():', 'def show():\n    print("-" * 9)'],
      ],

      'no winner named': ['fail', 'does not say who won', [WINS, 'print("Game over")']],
      'two modes, and a computer that wins unseen': [
        'fail',
        'goes on with the game',
        ...TWO_MODES,
        ['if has_won()', 'if has_won() and not (alone and who == 2)'],
      ],
      'a board on its side, and no upright wins': [
        'fail',
        'up and down',
        SIDEWAYS,
        ['(1, 0), ', ''],
      ],
      'labels from 0 over columns from 1': [
        'fail',
        'numbers its columns from 0',
        ['def show():', 'def show():\n    print(*range(W))'],
        [' (1-5)', ''],
      ],
      'a draw after every win': ['fail', 'calls a game a draw', [WINS, `${WINS}; print("A draw")`]],
      'a crash after the first board': ['fail', 'IndexError', ['r < H', 'r <= H']],
      'two modes, and a computer that crashes': [
        'fail',
        'NameError',
        ...TWO_MODES,
        ['import random\n', ''],
      ],
      'another size': ['fail', '5 columns and 6 rows', ['5, 4', '5, 6']],
      'columns offered from 1 and counted from 0': [
        'fail',
        'takes 0 for the first one',
        [')) - 1', '))'],
      ],
      'a disc that replaces the one below': [
        'fail',
        'does not add a disc',
        ['row = free[-1]', 'row = H - 1'],
      ],
      'a disc that fills its column': [
        'fail',
        'when nobody has four',
        ['grid[row][column] = who', 'for r in free: grid[r][column] = who'],
      ],
      'three in a line': ['fail', 'three in a line are counted as a win', ['range(4)', 'range(3)']],
      'a false win before an offer to play again': ['fail', 'wraps round', WRAPS, AGAIN],
      'a win that ends nothing': [
        'fail',
        'and then goes on',
        [`${WINS}\n            return`, WINS],
      ],
      'the loser named': [
        'fail',
        'names the wrong winner',
        [WINS, 'print(NAMES[3 - who], "wins!")'],
      ],
      'one name for both winners': [
        'fail',
        'names the wrong winner',
        [WINS, 'print("Player 1 wins")'],
        ['NAMES[who] + ', ''],
      ],
      'a win on the last place called a draw': [
        'fail',
        'calls a game a draw',
        ['if has_won()', 'if has_won() and not all(grid[0])'],
      ],
      'a draw given to a player': ['fail', 'names a winner', ['print("A draw")', WINS]],
      'a computer, and no upright wins': [
        'fail',
        'four in a line up and down',
        ...COMPUTER,
        ['(1, 0), ', ''],
      ],
      'a computer, and lines that wrap': ['fail', 'when nobody has four', ...COMPUTER, WRAPS],

      'no board': ['review', 'does not show a board', [`print(${ROW})`, 'pass']],
      'a board on its side': ['review', 'on its side', SIDEWAYS],
      'each move to be confirmed': [
        'review',
        'does not show a board',
        ['        free =', '        if input("Sure? (y/n) ") != "y": continue\n        free ='],
      ],
      'a board upside down': ['review', 'upside down', ['row in grid:', 'row in grid[::-1]:']],
      'winners under names that are never explained': [
        'review',
        'words that the grader can read',
        [WINS, 'print(["Cats", "Dogs"][who - 1], "win")'],
      ],
      'a computer that never moves': [
        'review',
        'it may be stuck',
        ...COMPUTER,
        ['return random', 'while any(grid[0]): pass\n        return random'],
      ],
    },
    '{ board: 5x4 }',
  );
});

withPython('Connect 4 on 7x6', () => {
  testVariants(
    'connect4',
    PROGRAM.replace('5, 4', '7, 6'),
    {
      'places such as A3, and discs that stay there': [
        'fail',
        'leaves a disc in the air',
        ...PLACES,
        ['row = free[-1]', 'row = wanted'],
      ],
      'a row and a column, and discs that stay there': [
        'fail',
        'leaves a disc in the air',
        ['column = ask()', 'wanted = int(input("Row: ")) - 1\n        column = ask()'],
        ['row = free[-1]', 'row = wanted'],
      ],
      'a row and a column on one line, and discs that stay there': [
        'fail',
        'leaves a disc in the air',
        ['column = ask()', 'wanted, column = map(int, input("Row and column: ").split(","))'],
        ['row = free[-1]', 'row = wanted'],
      ],
      'one diagonal': ['fail', 'it found none of the 12 lines', [', (1, -1)]', ']']],
      'a range that stops short': ['fail', 'reach the last column', ['c < W', 'c < W - 1']],
      'a last disc in the middle': [
        'fail',
        'not in its middle',
        ['if grid[r][c] == who', 'if (r, c) == (row, column)'],
        ['(1, -1)]', '(1, -1), (0, -1), (-1, -1), (-1, 1)]'],
      ],
      'a check for one player': [
        'fail',
        "only the other player's",
        ['if has_won()', 'if who == 1 and has_won()'],
      ],
    },
    '{ board: 7x6 }',
  );
});

describe.each([
  { columns: 9, rows: 8 },
  { columns: 7, rows: 6 },
])('the games planned for %o', (size) => {
  const games = planGames(size);
  const nameOf = (cells) => cells.map(String).sort().join(' ');

  test('win along every line', () => {
    const won = games.map(({ winningCells }) => nameOf(winningCells));
    expect(
      allLines(size)
        .map(nameOf)
        .filter((line) => !won.includes(line)),
    ).toEqual([]);
  });

  test('fill the board, with a win and without', () => {
    const full = games.filter(({ moves }) => moves.length === size.columns * size.rows);
    expect(new Set(full.map(({ result }) => result))).toEqual(new Set(['O', 'draw']));
  });
});
