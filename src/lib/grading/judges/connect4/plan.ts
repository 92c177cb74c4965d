/** The games that a two-player program is put through. They are the same for every seed. */
import { type BoardSize, type Cell, type Disc, LINE_LENGTH } from '../../../exercises/connect4.js';
import { type Random, seededRandom, shuffled } from '../../../random.js';
import { allLines, lengthsAt } from './lines.js';

export interface Script {
  /** Columns, numbered from 1. */
  moves: string;
  isWon: boolean;
}

/** On a small board some lines cannot be reached by some player. */
const ATTEMPTS = 60;
const ATTEMPTS_AT_A_FULL_BOARD = 3000;
const LONG_GAMES = 16;
/** What bounds the time. Up to 7x6 it leaves nothing out. */
const MOST_MOVES = 6500;

/** Wins along every line, and games as long as can be, for lines that are not fours. Short ones first. */
export function planGames(size: BoardSize): Script[] {
  const random = seededRandom(0);
  const win = (line: Cell[], last: number, turn: number): Script[] =>
    firstOf(ATTEMPTS, () => gameEndingIn(line, line[last], turn % 2 ? 'O' : 'X', size, random));
  // From one line to the next, and from round to round, the last disc and the player change.
  const [first, ...rounds] = [0, 1, 2, 3].map((round) =>
    allLines(size).flatMap((line) => {
      const [[column, row], [nextColumn]] = line;
      const turn = column + row + round;
      if (nextColumn === column) return round < 2 ? win(line, 3, turn) : [];
      return win(line, turn % 4, (turn % 4) + (column >> 1) + (row >> 1));
    }),
  );
  const fives = allLines(size, 5)
    .filter(([, , [column, row]]) => column === 2 && row <= 2)
    .flatMap((line) => win(line, 2, 0));
  const full = [true, false].flatMap((isWon) => {
    let game: Script = { moves: '', isWon };
    // Few games get that far, so each attempt takes back some moves of the one before.
    return firstOf(ATTEMPTS_AT_A_FULL_BOARD, () => {
      game = longGame(
        size,
        random,
        game.moves.slice(0, -random.between(4, 40)),
        !isWon || game.moves === '',
      );
      return game.moves.length === size.columns * size.rows && game.isWon === isWon
        ? game
        : undefined;
    });
  });
  const long = Array.from({ length: LONG_GAMES }, () => longGame(size, random));
  const games = [...first, ...fives, ...long.filter(({ isWon }) => isWon), ...full];
  let left = MOST_MOVES - games.reduce((sum, { moves }) => sum + moves.length, 0);
  const more = rounds.flatMap((round) => round.sort(byLength));
  return [...games, ...more.filter(({ moves }) => (left -= moves.length) >= 0)].sort(byLength);
}

function byLength(a: Script, b: Script): number {
  return a.moves.length - b.moves.length;
}

function firstOf(attempts: number, make: () => Script | undefined): Script[] {
  for (let count = 0; count < attempts; count++) {
    const game = make();
    if (game) return [game];
  }
  return [];
}

/** A short game that `winner` wins with this line alone, and with `last` as its last disc. */
function gameEndingIn(
  line: Cell[],
  last: Cell,
  winner: Disc,
  size: BoardSize,
  random: Random,
): Script | undefined {
  const sketch = new Sketch(size, random);
  const { stacks } = sketch;
  for (;;) {
    const missing = line.filter(([column, row]) => stacks[column].length <= row);
    if (sketch.disc === winner && missing.length === 1 && stacks[last[0]].length === last[1]) {
      const made = lengthsAt(stacks, last[0], winner).filter((length) => length >= LINE_LENGTH);
      return made.join() === String(line.length)
        ? { moves: sketch.moves + (last[0] + 1), isWon: true }
        : undefined;
    }
    // A cell of the line is best, then one that holds the line up, and then any other.
    const worth = (column: number): number => {
      const needed = missing.find((cell) => cell[0] === column);
      if (needed === undefined) return 1;
      if (stacks[column].length < needed[1]) return 2;
      return sketch.disc === winner && needed !== last ? 3 : 0;
    };
    if (
      !sketch.playQuietly(
        sketch
          .open()
          .filter(worth)
          .sort((a, b) => worth(b) - worth(a)),
      )
    )
      return undefined;
  }
}

/** Nobody wins until no other move is left. A cautious game keeps its lines short, and so lasts. */
function longGame(size: BoardSize, random: Random, start = '', isCautious = false): Script {
  const sketch = new Sketch(size, random);
  for (const move of start) sketch.playQuietly([Number(move) - 1]);
  for (let open = sketch.open(); open.length > 0; open = sketch.open()) {
    if (isCautious) open.sort((a, b) => sketch.longestAt(a) - sketch.longestAt(b));
    if (!sketch.playQuietly(open)) return { moves: sketch.moves + (open[0] + 1), isWon: true };
  }
  return { moves: sketch.moves, isWon: false };
}

class Sketch {
  readonly stacks: Disc[][];
  moves = '';

  constructor(
    private readonly size: BoardSize,
    private readonly random: Random,
  ) {
    this.stacks = Array.from({ length: size.columns }, () => []);
  }

  get disc(): Disc {
    return this.moves.length % 2 ? 'O' : 'X';
  }

  open(): number[] {
    const columns = [...this.stacks.keys()].filter((at) => this.stacks[at].length < this.size.rows);
    return shuffled(columns, this.random);
  }

  longestAt(column: number): number {
    return Math.max(...lengthsAt(this.stacks, column, this.disc));
  }

  /** Plays the first of these columns that wins nothing, if there is one. */
  playQuietly(columns: number[]): boolean {
    const column = columns.find((one) => this.longestAt(one) < LINE_LENGTH);
    if (column === undefined) return false;
    this.stacks[column].push(this.disc);
    this.moves += column + 1;
    return true;
  }
}
