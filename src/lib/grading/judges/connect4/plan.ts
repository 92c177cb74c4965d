/** The games that a two-player program is put through. They are the same for every seed. */
import {
  type BoardSize,
  type Cell,
  type Disc,
  drop,
  type Game,
  legalMoves,
  nextDisc,
  replay,
} from '../../../exercises/connect4.js';
import { type Random, seededRandom, shuffled } from '../../../random.js';
import { allLines, isFull, isWon, wrappingLines } from './lines.js';

const ATTEMPTS_FOR_EACH_DISC = 12;
const ATTEMPTS_AT_A_FULL_BOARD = 2000;
/** These are full of lines with gaps and bends, which must not win. */
const LONG_GAMES = 4;

/** A win along each line, lines of five, lines that wrap round an edge, and long games. Shortest first. */
export function planGames(size: BoardSize): Game[] {
  const random = seededRandom(0);
  const make = (line: Cell[], last: number, disc: Disc, wins = line.length): Game[] =>
    // Some discs cannot be a line's last, such as the lowest of an upright one.
    firstOf(line.length * ATTEMPTS_FOR_EACH_DISC, (attempt) => {
      const cell = line[(last + Math.floor(attempt / ATTEMPTS_FOR_EACH_DISC)) % line.length];
      const game = gameEndingIn(line, cell, disc, size, random);
      return game?.winningCells.length === wins ? game : undefined;
    });

  // The last disc and the winner change from each line to its neighbours.
  const fours = allLines(size).flatMap((line) => {
    const [[column, row], [nextColumn]] = line;
    const last = nextColumn === column ? 3 : (column + row) % 4;
    const [disc, other] = (column + (row >> 1)) % 2 ? (['O', 'X'] as const) : (['X', 'O'] as const);
    return firstOf(2, (attempt) => make(line, last, attempt === 0 ? disc : other).at(0));
  });
  const fives = allLines(size, 5)
    .filter(([, , [column, row]]) => column === 2 && row % 2 === 0 && row <= 2)
    .flatMap((line) => make(line, 2, 'X'));
  const wrapping = wrappingLines(size)
    .filter((line) => line.some(([column, row]) => column === 0 || row === 0))
    .map((line) => line.map(([column, row]): Cell => [column % size.columns, row % size.rows]))
    .flatMap((line, at) => make(line, at % 2 ? 1 : 2, 'X', 0))
    // One move more shows that the game is not over.
    .map((game) => quietMove(game, random, () => 1) ?? game);
  const long = Array.from({ length: LONG_GAMES }, () => longGame(size, random, 0));
  const full = [true, false].flatMap((hasWinner) =>
    firstOf(ATTEMPTS_AT_A_FULL_BOARD, () => {
      const game = longGame(size, random, size.columns * size.rows - random.between(0, 16));
      return isFull(game) && isWon(game) === hasWinner ? game : undefined;
    }),
  );
  const games = [...fours, ...fives, ...wrapping, ...long, ...full];
  return games.sort((a, b) => a.moves.length - b.moves.length);
}

function firstOf(attempts: number, make: (attempt: number) => Game | undefined): Game[] {
  for (let attempt = 0; attempt < attempts; attempt++) {
    const game = make(attempt);
    if (game) return [game];
  }
  return [];
}

/** A short game in which `disc` fills these cells, with `last` as the last move. */
function gameEndingIn(
  line: Cell[],
  last: Cell,
  disc: Disc,
  size: BoardSize,
  random: Random,
): Game | undefined {
  let game: Game | undefined = replay('', size);
  while (game) {
    const { stacks } = game;
    const isOwnTurn = nextDisc(game) === disc;
    const missing = line.filter(([column, row]) => stacks[column].length <= row);
    if (isOwnTurn && missing.length === 1 && stacks[last[0]].length === last[1])
      return drop(game, String(last[0] + 1));
    // A cell of the line is best, then one that holds the line up, and then any other.
    game = quietMove(game, random, (column) => {
      const needed = missing.filter((cell) => cell[0] === column);
      const next = needed.find(([, row]) => row === stacks[column].length);
      if (next === undefined) return needed.length > 0 ? 2 : 1;
      return isOwnTurn && next.join() !== last.join() ? 3 : 0;
    });
  }
  return undefined;
}

/** Nobody wins until no other move is left. The first `patterned` moves keep to lines of two. */
function longGame(size: BoardSize, random: Random, patterned: number): Game {
  let game = replay('', size);
  while (game.result === 'unfinished') {
    const { stacks, moves } = game;
    const fits = (column: number): boolean =>
      moves.length < patterned && ((column >> 1) + stacks[column].length + moves.length) % 2 === 0;
    game = quietMove(game, random, (at) => (fits(at) ? 2 : 1)) ?? drop(game, legalMoves(game)[0]);
  }
  return game;
}

/** The game after the move of most worth that wins nothing. A move of no worth is never made. */
function quietMove(
  game: Game,
  random: Random,
  worthOf: (column: number) => number,
): Game | undefined {
  const worth = (move: string): number => worthOf(Number(move) - 1);
  const moves = shuffled(legalMoves(game), random).filter(worth);
  for (const move of moves.sort((a, b) => worth(b) - worth(a))) {
    const next = drop(game, move);
    if (!isWon(next)) return next;
  }
  return undefined;
}
