/** All that the game says. */
import type { Colors } from 'picocolors/types.js';
import type { Level } from '../../lib/connect4/opponent.js';
import {
  type BoardSize,
  type Disc,
  formatSize,
  type Game,
  nextDisc,
  STANDARD_SIZE,
} from '../../lib/exercises/connect4.js';
import type { Dialogue } from '../../lib/terminal/dialogue.js';
import { plural } from '../../lib/text.js';
import { drawBoard, paint } from './board.js';

export interface Setup {
  size: BoardSize;
  level: Level;
  moves: string;
  /** The AI's side, unless two people play. */
  aiDisc?: Disc;
}

export class Commentator {
  constructor(
    private readonly setup: Setup,
    private readonly player: Dialogue,
    private readonly colors: Colors,
  ) {}

  welcome(game: Game): void {
    const { aiDisc, level } = this.setup;
    this.player.tell(this.colors.bold('Connect 4: four in a line wins.'));
    const sides =
      aiDisc === undefined
        ? `${this.name('X')} plays first, then ${this.name('O')}.`
        : `You are ${this.name(other(aiDisc))}. The AI is ${this.name(aiDisc)}, on ${level}.`;
    this.show(sides, game);
  }

  move(game: Game): void {
    const disc = other(nextDisc(game));
    const who = disc === this.setup.aiDisc ? `The AI (${this.name(disc)})` : this.name(disc);
    this.show(`\n${who} plays column ${game.moves.at(-1)}.`, game);
  }

  undo(game: Game, moves: number): void {
    this.show(`\nTook back ${plural(moves, 'move')}.`, game);
  }

  hint(column: string): void {
    this.player.tell(`Hint: try column ${this.colors.bold(column)}.`);
  }

  verdict({ result }: Game): void {
    const { aiDisc } = this.setup;
    if (result === 'unfinished') return this.player.tell('Game stopped.');
    if (result === 'draw') return this.player.tell("The board is full: it's a draw.");
    const againstAi = result === aiDisc ? ': the AI beat you.' : ': you beat the AI!';
    this.player.tell(`${this.name(result)} wins${aiDisc === undefined ? '!' : againstAi}`);
  }

  record({ moves, result }: Game): void {
    if (moves === '') return;
    this.player.tell(`Moves: ${moves}`);
    if (result !== 'unfinished') return;
    this.player.tell(`To resume: ${commandLineFor({ ...this.setup, moves })}`);
  }

  private show(caption: string, game: Game): void {
    this.player.tell(`${caption}\n${drawBoard(game, this.colors)}`);
  }

  private name(disc: Disc): string {
    return paint(disc, disc, this.colors);
  }
}

function other(disc: Disc): Disc {
  return disc === 'X' ? 'O' : 'X';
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
