/** Shapes for a program that asks for nothing: the case is written into its source. */
import { doubt } from '../core/finding.js';
import type { Definition, OwnValue } from './facts.js';
import type { Shape } from './shapes.js';
import { isNumber, itemsIn } from './text.js';

type ValueKind = Exclude<OwnValue['kind'], 'argument'>;
type Literal = (line: string) => string;

export function kindOf([line]: string[]): ValueKind {
  if (isNumber(line)) return 'number';
  return itemsIn(line).every(isNumber) ? 'list' : 'text';
}

export function canHold({ kind, typed }: OwnValue, wanted: ValueKind): boolean {
  // A number that is passed may be a step of a recursion.
  if (kind === 'argument') return wanted === 'list';
  // A sentence may be a list of words.
  if (wanted === 'list' && kind === 'text') return itemsIn(typed ?? '').length > 2;
  // 0 and 1 start a sum or a product.
  return kind === wanted && !(kind === 'number' && typed !== null && Number(typed) <= 1);
}

/** The ways to write a case in Python. */
function literalsFor(kind: ValueKind): Literal[] {
  if (kind === 'text') return [JSON.stringify];
  if (kind === 'number') return [String];
  return [(line) => `[${itemsIn(line).join(', ')}]`, (line) => JSON.stringify(itemsIn(line))];
}

export function inPlaceOf({ kind, start, end }: OwnValue, source: string): Shape[] {
  const lines = source.split(/\r\n?|\n/).map((line) => `${line}\n`);
  const before = lines.slice(0, start[0] - 1).join('') + cut(lines[start[0] - 1], 0, start[1]);
  const after = cut(lines[end[0] - 1], end[1]) + lines.slice(end[0]).join('');
  // The lines keep their numbers, for a crash to name.
  const padding = '\n'.repeat(end[0] - start[0]);
  return literalsFor(kind === 'argument' ? 'list' : kind).map((literal) => ({
    lines: () => [],
    source: ([line]) => `${before}(${literal(line)}${padding})${after}`,
  }));
}

/** Python counts a line's columns in bytes. */
function cut(line: string, start: number, end?: number): string {
  return new TextDecoder().decode(new TextEncoder().encode(line).subarray(start, end));
}

export function asCallsOf(
  { name, parameters }: Definition,
  source: string,
  kind: ValueKind,
): Shape[] {
  const calling = (argument: string): string =>
    `${source}\n\n_result = ${name}(${argument})\nif _result is not None:\n    print(_result)\n`;
  const uncalled = doubt('right-but-uncalled', { name });
  if (parameters === 0)
    return [{ lines: (stdin) => stdin, source: () => calling(''), doubt: uncalled }];
  return literalsFor(kind).map((literal) => ({
    lines: () => [],
    source: ([line]) => calling(literal(line)),
    doubt: uncalled,
  }));
}
