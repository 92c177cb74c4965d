import { programContexts } from './contexts.js';
import type { GuessList } from './guess-list.js';
import type { Seat } from './history.js';
import { bestReply, greatest, NO_GUESS, type Move } from './moves.js';
import { Tally } from './tally.js';

/** The first few contexts of a family have counts enough to be read in more than one way. */
const CLOSELY_READ = 3;
const FADING_KEEP = 0.85;

/** Guesses at one side's next throw, made as programs that count would make them. */
export class CountingGuessers {
  private readonly families = programContexts().map((family) =>
    family.map((context, index) => ({
      context,
      lasting: new Tally(context, 1),
      fading: index < CLOSELY_READ ? new Tally(context, FADING_KEEP) : undefined,
    })),
  );

  constructor(private readonly seat: Seat) {}

  guess(guesses: GuessList): void {
    for (const family of this.families) {
      let byLongest = NO_GUESS;
      let rockShares = 0;
      let paperShares = 0;
      let scissorsShares = 0;
      for (const { context, lasting, fading } of family) {
        const situation = context.situation(this.seat);
        const anchor = context.anchor(this.seat);
        lasting.lookUp(situation, anchor);
        const { rock, paper, scissors, total } = lasting;
        const seen = total > 0;
        const commonest = greatest(rock, paper, scissors);
        guesses.add(seen ? commonest : NO_GUESS);
        if (fading) {
          fading.lookUp(situation, anchor);
          guesses.add(seen ? greatest(fading.rock, fading.paper, fading.scissors) : NO_GUESS);
          guesses.add(seen ? greatest(-rock, -paper, -scissors) : NO_GUESS);
          guesses.add(seen ? bestReply(rock, paper, scissors) : NO_GUESS);
        }
        if (total > 1) byLongest = commonest;
        rockShares += rock / (total + 1);
        paperShares += paper / (total + 1);
        scissorsShares += scissors / (total + 1);
      }
      guesses.add(byLongest);
      guesses.add(bestReply(rockShares, paperShares, scissorsShares));
    }
  }

  learn(thrown: Move): void {
    for (const family of this.families) {
      for (const { lasting, fading } of family) {
        lasting.add(thrown);
        fading?.add(thrown);
      }
    }
  }
}
