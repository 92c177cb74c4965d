/** Reads who won out of a program's words. */
import { CIRCUMSTANCE, DRAWS, FILLER, LOSES, NOBODY_WINS, NUMBERED } from './phrases.js';
import { PASSIVE, QUALIFIES, UNREAL, WINS } from './phrases.js';

/** 0 is whoever makes the first move that we type. */
export type Side = 0 | 1;
/** The side that a word is a name for, if any. */
export type Names = (word: string) => Side | undefined;

export interface Claim {
  /** Undefined if it is about someone unknown, or about nobody. */
  winner?: Side | 'draw';
  /** True if its subject wins, and false if it loses or draws. */
  isWin: boolean;
  /** A "win" or "lose" with no subject. */
  isBare: boolean;
  /** A few words with no number in them, which can hardly be a score or a taunt. */
  isPlain: boolean;
  clause: string;
}

export function otherThan(side: Side): Side {
  return side === 0 ? 1 : 0;
}

/** Words, numbers and single signs, so that "Player1" has a 1 and a disc can be a name. */
export function tokensIn(text: string): string[] {
  const plain = text
    .toLowerCase()
    .replace(/['’]s\b/g, '')
    .replace(/['’](?=\p{L})/gu, '');
  return plain.match(/\p{L}+|\d+|[^\s\p{M}]/gu) ?? [];
}

export function clausesIn(lines: readonly string[]): string[] {
  return lines.flatMap((line) => line.split(/(?<=[!?;,]|\.(?!\d))/));
}

export function claimsIn(lines: readonly string[], names: Names = () => undefined): Claim[] {
  return clausesIn(lines).flatMap((clause) => claimOf(clause, names) ?? []);
}

function claimOf(clause: string, names: Names): Claim | undefined {
  const text = clause.replace(NUMBERED, '$1').replace(NOBODY_WINS, 'draw');
  const words = tokensIn(text).filter(
    (word) => /[\p{L}\d]/u.test(word) || names(word) !== undefined,
  );
  const verbs = words.filter((word) => WINS.test(word) || LOSES.test(word) || DRAWS.test(word));
  // In "paper beats rock so you win", the result is the second verb.
  const at = words.indexOf(verbs.find((word) => word !== 'beats') ?? verbs[0]);
  if (at === -1 || clause.endsWith('?')) return undefined;
  const [before, verb, after] = [words.slice(0, at), words[at], words.slice(at + 1)];
  if (before.at(-1) === 'to' || before.slice(-2).some((word) => UNREAL.test(word)))
    return undefined;

  const isCount = (word = ''): boolean => /^\d/.test(word) && names(word) === undefined;
  const isTally =
    (isCount(after[0]) && !/^(in|point)/.test(after[1] ?? '')) || isCount(before.at(-1));
  if (isTally && verb !== 'point') return undefined;
  const isPlain = words.length <= 4 && !words.some((word) => isCount(word) || QUALIFIES.test(word));
  if (DRAWS.test(verb)) return { winner: 'draw', isWin: false, isBare: false, isPlain, clause };

  const isPassive = PASSIVE.test(before.at(-1) ?? '');
  const isWin = /^(beat|defeated)$/.test(verb) ? !isPassive && before.length > 0 : WINS.test(verb);
  const end = after.findIndex((word) => CIRCUMSTANCE.test(word) && verb !== 'point');
  const isTransitive = /^(beat|defeat)/.test(verb);
  const later = isTransitive ? [] : after.slice(0, end === -1 ? undefined : end);
  const subject = [...before.toReversed(), ...later].map(names).find((side) => side !== undefined);
  const winner = subject === undefined || isWin ? subject : otherThan(subject);
  const isBare = [...before, ...after].every((word) => FILLER.test(word));
  return { winner, isWin, isBare, isPlain, clause };
}
