import type { Seat } from './history.js';
import { stepsUp, type Move } from './moves.js';

/** A fact about the latest rounds, as 0, 1 or 2. */
type Clue = (seat: Seat) => number;

/** A way to sort rounds into situations, so that what came next in each can be counted. */
export interface Context {
  /** How many situations there are. */
  size: number;
  situation: (seat: Seat) => number;
  /** The next throw is counted as steps up from this one. */
  anchor: (seat: Seat) => Move;
}

function own(ago: number): Clue {
  return (seat) => seat.own.ago(ago);
}
function other(ago: number): Clue {
  return (seat) => seat.other.ago(ago);
}
function ownStep(ago: number): Clue {
  return (seat) => seat.own.step(ago);
}
function otherStep(ago: number): Clue {
  return (seat) => seat.other.step(ago);
}
function outcome(ago: number): Clue {
  return (seat) => stepsUp(seat.other.ago(ago), seat.own.ago(ago));
}
function rhythm(period: number): Clue {
  return (seat) => seat.own.count % period;
}
const rock: Clue = () => 0;

/** The clue for each of the latest `rounds` rounds. */
function latest(rounds: number, clue: (ago: number) => Clue): Clue[] {
  return Array.from({ length: rounds }, (_, index) => clue(index + 1));
}

/** With `rock` as the anchor, throws are counted as themselves. */
function context(anchor: Clue, ...clues: Clue[]): Context {
  return {
    size: 3 ** clues.length,
    anchor,
    situation(seat) {
      let digits = 0;
      for (const clue of clues) digits = digits * 3 + clue(seat);
      return digits;
    },
  };
}

/** Where people's habits show. The trained weights are in this order. */
export function habitContexts(): Context[] {
  return [
    context(rock),
    context(rock, own(1)),
    context(rock, other(1)),
    context(rock, own(1), other(1)),
    context(rock, ...latest(2, own)),
    context(rock, ...latest(2, other)),
    context(rock, ...latest(3, own)),
    context(rock, ...latest(2, own), other(1)),
    context(rock, ...latest(2, own), ...latest(2, other)),
    context(own(1)),
    context(own(1), outcome(1)),
    context(own(1), ownStep(1)),
    context(own(1), ownStep(1), outcome(1)),
    context(own(1), ...latest(2, outcome)),
    context(own(1), ownStep(1), ...latest(2, outcome)),
    context(own(1), ...latest(2, ownStep)),
    context(own(1), ...latest(2, ownStep), outcome(1)),
    context(own(1), ...latest(2, ownStep), ...latest(3, outcome)),
    context(own(1), ...latest(3, ownStep)),
    context(own(1), ...latest(5, ownStep)),
    context(own(1), rhythm(2), rhythm(3)),
    context(own(2)),
    context(other(1)),
    context(other(1), otherStep(1)),
    context(other(1), ...latest(2, otherStep)),
    context(other(2)),
  ];
}

/** What programs count, in families of related contexts, the shortest first. */
export function programContexts(): Context[][] {
  const upTo = (longest: number, make: (rounds: number) => Context): Context[] =>
    Array.from({ length: longest + 1 }, (_, rounds) => make(rounds));
  return [
    upTo(6, (rounds) => context(rock, ...latest(rounds, own))),
    upTo(4, (rounds) => context(rock, ...latest(rounds, other))).slice(1),
    upTo(4, (rounds) => context(rock, ...latest(rounds, own), ...latest(rounds, other))).slice(1),
    upTo(2, (rounds) => context(own(1), ...latest(rounds, ownStep))),
    [2, 3].flatMap((ago) => [context(rock, own(ago)), context(rock, other(ago))]),
    [context(other(1)), context(own(1), outcome(1))],
  ];
}
