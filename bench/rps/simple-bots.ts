/** Sparring partners that follow a rule, after the kinds in the RoShamBo competitions. */
import { pick, type Random } from '../../src/lib/random.js';
import { greatest, MOVES, payoff, rotate, stepsUp, type Move } from '../../src/lib/rps/moves.js';

/** Given both sides' throws so far, the next one. It is called once a round. */
export type Bot = (own: Move[], other: Move[]) => Move;
export type BotMaker = (random: Random) => Bot;

export const anyMove = (random: Random): Move => random.between(0, 2);
export const chance = (percent: number, random: Random): boolean =>
  random.between(1, 100) <= percent;
export const last = (moves: Move[], ago = 1): Move => moves[moves.length - ago] ?? 0;
export const commonest = (counts: number[]): Move => greatest(counts[0], counts[1], counts[2]);
const rarest = (counts: number[]): Move => greatest(-counts[0], -counts[1], -counts[2]);

const sequence = (make: () => Move[]): BotMaker => {
  let moves: Move[] | undefined;
  return () => (own) => (moves ??= make())[own.length % moves.length];
};

/** Pi's first thousand digits by Euler's series, each as a move. */
function piMoves(): Move[] {
  let sum = 0n;
  for (let term = 2n * 10n ** 1010n, n = 1n; term > 0n; term = (term * n) / (2n * n++ + 1n)) {
    sum += term;
  }
  return [...String(sum).slice(0, 1000)].map((digit) => Number(digit) % 3);
}

/** A sequence in which no run of `order` moves comes twice. */
function deBruijn(order: number): Move[] {
  const moves = new Array<Move>(order).fill(0);
  const seen = new Set([moves.join('')]);
  for (;;) {
    const stem = moves.slice(1 - order).join('');
    const next = MOVES.findLast((move) => !seen.has(stem + move));
    if (next === undefined) return moves;
    seen.add(stem + next);
    moves.push(next);
  }
}

const TEXT = `Two children sat on the wall by the school and played for the last apple. The elder had
a plan, which was to throw whatever had just beaten her, and the younger had none at all, so he won
the first three rounds and most of the next ten. She thought about this on the way home. A plan is
only good while nobody knows it, and a brother who has watched you all his life knows every plan that
you are likely to have. That evening she took a book from the shelf, opened it in the middle, and
learned a page by heart. Each letter would stand for a throw. He could watch her face as long as he
liked, for she would not know herself what was coming until she had spelled her way to it. The next
day they played again, for a pear this time, and the score stayed level until the bell rang. It took
him the rest of the term to notice that some letters are much commoner than others, that they come in
the same little groups over and over, and that his sister had only ever learned the one page.`;

/** Mostly adds a secret shift to a move from the last round; `next` says how the shift changes. */
function shifter(
  base: Bot,
  percent: number,
  next: (shift: number, losses: number, random: Random) => number,
): BotMaker {
  return (random) => {
    let [shift, losses] = [0, 0];
    return (own, other) => {
      losses = payoff(last(own), last(other)) < 0 ? losses + 1 : 0;
      shift = next(shift, losses, random);
      return chance(percent, random) ? rotate(base(own, other), shift) : anyMove(random);
    };
  };
}
const sumOfLast: Bot = (own, other) => rotate(last(own), last(other));
const drift = (shift: number, _: number, random: Random): number =>
  shift + Number(chance(5, random));

/** Counts `observe` after each round, and lets `choose` answer from the counts. */
function counter(
  observe: Bot,
  choose: (counts: number[], other: Move[], random: Random) => Move,
): BotMaker {
  return (random) => {
    const counts = [0, 0, 0];
    return (own, other) => {
      if (own.length > 0) counts[observe(own, other)]++;
      return choose(counts, other, random);
    };
  };
}

export const SIMPLE_BOTS: Record<string, BotMaker> = {
  random: (random) => () => anyMove(random),
  constant: () => () => 0,
  biased: (random) => () => pick([0, 1, 2, 2, 2], random),
  rotating: () => (own) => own.length % 3,
  pi: sequence(piMoves),
  'de Bruijn': sequence(() => deBruijn(6)),
  text: sequence(() => [...TEXT].map((letter) => letter.charCodeAt(0) % 3)),
  'never repeats': (random) => (own) => rotate(last(own), random.between(1, 2)),
  'seldom repeats': (random) => (own) =>
    rotate(last(own), chance(12, random) ? 0 : random.between(1, 2)),
  'beats the last': () => (_, other) => rotate(last(other), 1),
  'win-stay, lose-shift': (random) => (own, other) =>
    rotate(last(own), payoff(last(own), last(other)) > 0 ? 0 : random.between(1, 2)),
  foxtrot: (random) => (own) =>
    own.length % 2 === 0 ? anyMove(random) : rotate(last(own), own.length),
  drift: shifter((_, other) => last(other), 50, drift),
  'add-drift': shifter(sumOfLast, 50, drift),
  'add-shift': shifter(sumOfLast, 70, (shift, losses) => shift + Number(losses === 3)),
  flat: counter(
    (own) => last(own),
    (counts, _, random) => (chance(70, random) ? rarest(counts) : anyMove(random)),
  ),
  'anti-flat': counter(
    (_, other) => last(other),
    (counts) => rotate(rarest(counts), 1),
  ),
  frequency: counter(
    (_, other) => last(other),
    (counts) => rotate(commonest(counts), 1),
  ),
  'anti-rotation': counter(
    (_, other) => stepsUp(last(other, 2), last(other)),
    (counts, other) => rotate(last(other), rarest(counts) + 2),
  ),
};
