/** The game, for two people or for one against the AI. */
import { Opponent } from '../../lib/connect4/opponent.js';
import { badValue, InputError } from '../../lib/errors.js';
import {
  checkMove,
  drop,
  type Game,
  legalMoves,
  nextDisc,
  replay,
} from '../../lib/exercises/connect4.js';
import { findKeyword } from '../../lib/input/keywords.js';
import { isNumber, parseNumber } from '../../lib/numbers.js';
import { seededRandom } from '../../lib/random.js';
import type { Dialogue } from '../../lib/terminal/dialogue.js';
import type { Io } from '../../lib/terminal/io.js';
import { Commentator, type Setup } from './commentator.js';

export async function play(setup: Setup, io: Io): Promise<void> {
  const { moves, result } = await new Match(setup, io).playOut();
  io.result({ moves, result: result === 'unfinished' ? 'quit' : result });
}

class Match {
  private game: Game;
  /** Where the arrow keys start. */
  private suggestion: string;
  private readonly player: Dialogue;
  private readonly commentator: Commentator;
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
    this.commentator = new Commentator(setup, this.player, io.narrationColors);
    const showWork = (): void => io.progress.update('Thinking');
    this.opponent = new Opponent(size, level, io.random(), showWork);
    this.adviser = new Opponent(size, 'hard', seededRandom(0), showWork);
  }

  async playOut(): Promise<Game> {
    this.commentator.welcome(this.game);
    try {
      while (this.game.result === 'unfinished') {
        if (nextDisc(this.game) === this.setup.aiDisc) {
          this.move(String(this.opponent.bestColumn(this.game.moves)));
        } else if (!(await this.takeTurn())) break;
      }
      this.commentator.verdict(this.game);
    } finally {
      // Also after Ctrl-C or the end of the input, so that no game is lost.
      this.commentator.record(this.game);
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
    this.game = drop(this.game, column);
    if (legalMoves(this.game).includes(column)) this.suggestion = column;
    this.commentator.move(this.game);
  }

  /** Against the AI, its reply goes too. */
  private get movesPerUndo(): number {
    return this.setup.aiDisc === undefined ? 1 : 2;
  }

  private undo(): void {
    this.game = replay(this.game.moves.slice(0, -this.movesPerUndo), this.game.size);
    this.commentator.undo(this.game, this.movesPerUndo);
  }

  private hint(): void {
    this.suggestion = String(this.adviser.bestColumn(this.game.moves));
    this.commentator.hint(this.suggestion);
  }
}
