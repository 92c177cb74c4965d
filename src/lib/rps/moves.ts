/**
 * A throw as a number: rock is 0, paper 1 and scissors 2. Each beats the one before it, round the
 * circle, so the rules become arithmetic.
 */
export type Move = number;

export const MOVES: readonly Move[] = [0, 1, 2];

/** Stands for a move where a guesser has nothing to go on. */
export const NO_GUESS = -1;

/** The move that is `steps` up the circle; one step up beats `move`. */
export function rotate(move: Move, steps: number): Move {
  return (move + steps) % 3;
}

/** How far up the circle it is: 0 for the same move, 1 if `to` beats `from`, 2 if it loses. */
export function stepsUp(from: Move, to: Move): number {
  return (to - from + 3) % 3;
}

/** 1 if `move` wins, -1 if it loses, 0 for a draw. */
export function payoff(move: Move, against: Move): number {
  return ((move - against + 4) % 3) - 1;
}

/** The move with the greatest of three values, the first if they tie. */
export function greatest(rock: number, paper: number, scissors: number): Move {
  if (rock >= paper && rock >= scissors) return 0;
  return paper >= scissors ? 1 : 2;
}

/** The move that nets most against throws that come in these proportions. */
export function bestReply(rock: number, paper: number, scissors: number): Move {
  return greatest(scissors - paper, rock - scissors, paper - rock);
}
