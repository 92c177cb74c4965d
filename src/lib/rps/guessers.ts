import { CountingGuessers } from './counting.js';
import { GuessList } from './guess-list.js';
import type { Seat } from './history.js';
import { Leader } from './leader.js';
import { Matcher } from './matcher.js';
import { MOVES, NO_GUESS, rotate, type Move } from './moves.js';

const LEADER_KEEPS = [1, 0.98, 0.9, 0.7];
/** Both sides' last throws, each taken 0, 1 or 2 times and added up. */
const SUMS = 9;
/** The guessers by the plainest counts, which stand first among those that count. */
const FREQUENCIES = 4;

/**
 * Many simple rules that each name one move. They guess at the player's throw, and also at
 * the AI's own, since a player who is reading the AI throws whatever beats such a guess.
 */
export class Guessers {
  private readonly list = new GuessList();
  private readonly matcher = new Matcher();
  private readonly sides: { seat: Seat; counting: CountingGuessers; leaders: Leader[] }[];

  /** This round's guesses. The array stays the same one. */
  readonly guesses: readonly Move[] = this.list.moves;
  /** How many at the front depend on the last round alone. */
  readonly reflexes = SUMS;

  constructor(private readonly player: Seat) {
    this.guessByRote();
    this.sides = [player, { own: player.other, other: player.own }].map((seat) => {
      const counting = new CountingGuessers(seat);
      const first = this.list.count;
      this.guessByMatches(seat);
      const classicsEnd = this.list.count + FREQUENCIES;
      counting.guess(this.list);
      const leaders = [classicsEnd, this.list.count].flatMap((end) =>
        LEADER_KEEPS.map((keep) => new Leader(this.guesses, first, end, keep)),
      );
      for (const leader of leaders) this.list.add(leader.guess());
      return { seat, counting, leaders };
    });
  }

  /** Call it once after each round is added to the seat. */
  update(): void {
    this.matcher.update(this.player);
    this.list.restart();
    this.guessByRote();
    for (const { seat, counting, leaders } of this.sides) {
      counting.learn(seat.own.ago(1));
      for (const leader of leaders) leader.learn(seat.own.ago(1));
      this.guessByMatches(seat);
      counting.guess(this.list);
      for (const leader of leaders) this.list.add(leader.guess());
    }
  }

  private guessByRote(): void {
    const { own, other } = this.player;
    for (const ownTimes of MOVES) {
      for (const otherTimes of MOVES) {
        this.list.add((ownTimes * own.ago(1) + otherTimes * other.ago(1)) % 3);
      }
    }
    this.list.add(own.count % 3);
    for (const throws of [own, other]) {
      this.list.add(throws.ago(2));
      this.list.add(throws.ago(3));
      this.list.add(rotate(throws.ago(1), throws.step(1)));
      this.list.add(rotate(throws.ago(1), throws.count));
    }
  }

  private guessByMatches({ own }: Seat): void {
    for (const distance of this.matcher.distances) {
      this.list.add(distance === 0 ? NO_GUESS : own.ago(distance));
    }
  }
}
