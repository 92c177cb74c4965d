/** The game, for two people or for one against the AI. */
import type { Colors } from 'picocolors/types.js';
import { type Level, Opponent } from '../../lib/connect4/opponent.js';
import { badValue, InputError } from '../../lib/errors.js';
import {
  type BoardSize,
  checkMove,
  type Disc,
  drop,
  formatSize,
  type Game,
  legalMoves,
  nextDisc,
  replay,
  STANDARD_SIZE,
} from '../../lib/exercises/connect4.js';
import { findKeyword } from '../../lib/input/keywords.js';
import { isNumber, parseNumber } from '../../lib/numbers.js';
import { seededRandom } from '../../lib/random.js';
import type { Dialogue } from '../../lib/terminal/dialogue.js';
import type { Io } from '../../lib/terminal/io.js';
import { plural } from '../../lib/text.js';
import { drawBoard, paint } from './board.js';

export interface Setup {
  size: BoardSize;
  level: Level;
  moves: string;
  /** The AI's side, unless two people play. */
  aiDisc?: Disc;
}

export async function play(setup: Setup, io: Io): Promise<void> {
  const { moves, result } = await new Match(setup, io).playOut();
  io.result({ moves, result: result === 'unfinished' ? 'quit' : result });
}

class Match {
  private game: Game;
  /** Where the arrow keys start. */
  private suggestion: string;
  private readonly player: Dialogue;
  private readonly colors: Colors;
  private readonly opponent: Opponent;
  /** An engine of its own, so that a hint is strong at any level and leaves the AI's play alone. */
  private readonly adviser: Opponent;

  constructor(
    private readonly setup: Setup,
    io: Io,
  ) {
    const { size, level, moves } = setup;
    this.game = replay(moves, size);
    this.suggestion = String(Math.ceil(size.columns / 2));
    this.player = io.dialogue();
    this.colors = io.narrationColors;
    const showWork = (): void => io.progress.update('Thinking');
    this.opponent = new Opponent(size, level, io.random(), showWork);
    this.adviser = new Opponent(size, 'hard', seededRandom(0), showWork);
  }

  async playOut(): Promise<Game> {
    this.show(this.welcome());
    try {
      while (this.game.result === 'unfinished') {
        if (nextDisc(this.game) === this.setup.aiDisc) {
          this.move(String(this.opponent.bestColumn(this.game.moves)));
        } else if (!(await this.takeTurn())) break;
      }
      this.player.tell(this.verdict());
    } finally {
      // Also after Ctrl-C or the end of the input, so that no game is lost.
      this.tellMoves();
    }
    return this.game;
  }

  /** Says whether the player wants to go on. */
  private async takeTurn(): Promise<boolean> {
    const whose = this.setup.aiDisc === undefined ? `${nextDisc(this.game)}'s` : 'Your';
    const answer = await this.player.ask({
      prompt: `${whose} column (undo, hint, quit)?`,
      // Full columns stay in, so that the choices line up with the board.
      choices: this.game.stacks.map((_, column) => String(column + 1)),
      suggestion: this.suggestion,
      parse: (text) => this.parseAnswer(text),
    });
    if (answer === 'quit') return false;
    if (answer === 'undo') this.undo();
    else if (answer === 'hint') this.hint();
    else this.move(answer);
    return true;
  }

  private parseAnswer(text: string): string {
    const keyword = findKeyword(text, ['undo', 'hint', 'quit']);
    if (keyword === 'undo' && this.game.moves.length < this.movesPerUndo) {
      throw new InputError('there is no move to undo: play a column first');
    }
    if (keyword !== undefined) return keyword;
    if (!isNumber(text)) {
      throw badValue(
        text,
        `is not a column: use 1 to ${this.game.size.columns}, undo, hint or quit`,
      );
    }
    const column = parseNumber(text).toString();
    checkMove(this.game, column);
    return column;
  }

  private move(column: string): void {
    const disc = nextDisc(this.game);
    this.game = drop(this.game, column);
    if (legalMoves(this.game).includes(column)) this.suggestion = column;
    const who = disc === this.setup.aiDisc ? `The AI (${this.name(disc)})` : this.name(disc);
    this.show(`\n${who} plays column ${column}.`);
  }

  /** Against the AI, its reply goes too. */
  private get movesPerUndo(): number {
    return this.setup.aiDisc === undefined ? 1 : 2;
  }

  private undo(): void {
    this.game = replay(this.game.moves.slice(0, -this.movesPerUndo), this.game.size);
    this.show(`\nTook back ${plural(this.movesPerUndo, 'move')}.`);
  }

  private hint(): void {
    this.suggestion = String(this.adviser.bestColumn(this.game.moves));
    this.player.tell(`Hint: try column ${this.colors.bold(this.suggestion)}.`);
  }

  private welcome(): string {
    const { aiDisc, level } = this.setup;
    const title = this.colors.bold('Connect 4: four in a line wins.');
    if (aiDisc === undefined)
      return `${title}\n${this.name('X')} plays first, then ${this.name('O')}.`;
    const yours = this.name(aiDisc === 'X' ? 'O' : 'X');
    return `${title}\nYou are ${yours}. The AI is ${this.name(aiDisc)}, on ${level}.`;
  }

  private verdict(): string {
    const { result } = this.game;
    if (result === 'unfinished') return 'Game stopped.';
    if (result === 'draw') return "The board is full: it's a draw.";
    if (this.setup.aiDisc === undefined) return `${this.name(result)} wins!`;
    return `${this.name(result)} wins: ${result === this.setup.aiDisc ? 'the AI beat you.' : 'you beat the AI!'}`;
  }

  private tellMoves(): void {
    const { moves, result } = this.game;
    if (moves === '') return;
    this.player.tell(`Moves: ${moves}`);
    if (result === 'unfinished')
      this.player.tell(`To resume: ${commandLineFor({ ...this.setup, moves })}`);
  }

  private show(caption: string): void {
    this.player.tell(`${caption}\n${drawBoard(this.game, this.colors)}`);
  }

  private name(disc: Disc): string {
    return paint(disc, disc, this.colors);
  }
}

function commandLineFor({ size, level, moves, aiDisc }: Setup): string {
  const flags = [
    aiDisc === undefined && '--players 2',
    aiDisc === 'X' && '--first ai',
    aiDisc !== undefined && level !== 'hard' && `--level ${level}`,
    formatSize(size) !== formatSize(STANDARD_SIZE) && `--size ${formatSize(size)}`,
  ];
  return ['pyfinal connect4', ...flags.filter(Boolean), `--moves ${moves}`].join(' ');
}
