/** A teacher's call as a tree of values, from what harness/tools/literals.py found in it. */
import { fixed, type Group, joinedBy, numeralOf, parseLine, record, type Value } from './values.js';

type Literal =
  | { kind: 'number' | 'string' | 'code'; text: string }
  | { kind: 'list' | 'tuple' | 'set' | 'dict' | 'pair'; items: Literal[] };

export interface Statement {
  parts: { before: string; slot: string; literal: Literal }[];
  rest: string;
  isExpression: boolean;
}

const JOINS: Record<string, Group['join']> = {
  list: (items) => `[${items.join(', ')}]`,
  tuple: (items) => `(${items.join(', ')}${items.length === 1 ? ',' : ''})`,
  set: (items) => (items.length > 0 ? `{${items.join(', ')}}` : 'set()'),
  dict: (items) => `{${items.join(', ')}}`,
  pair: joinedBy(': '),
};

/** In a block, the bare calls before the last line are steps, which may be repeated or left out. */
export function callValue(statements: Statement[]): Value {
  const lines = statements.map(({ parts, rest }) => {
    const pieces = parts.flatMap(({ before, slot, literal }) => [
      fixed(before),
      valueOf(literal, slot),
    ]);
    return record('line', [...pieces, fixed(`${rest}\n`)]);
  });
  const start = statements.slice(0, -1).findLastIndex(({ isExpression }) => !isExpression) + 1;
  const steps: Group = { ...record('steps', lines.slice(start, -1)), kind: 'list', areSteps: true };
  const items = [
    ...lines.slice(0, start),
    ...(lines.length > 1 ? [steps] : []),
    ...lines.slice(-1),
  ];
  return record('call', items, (all) => all.join('').trimEnd());
}

function valueOf(literal: Literal, slot: string, isInner = false): Value {
  if ('text' in literal) {
    if (literal.kind === 'code') return fixed(literal.text);
    if (literal.kind === 'number') return numeralOf(literal.text, slot);
    const parsed = parseLine(literal.text, slot);
    // Digits in a string, such as a PIN, are characters as much as they are a number.
    const inner: Value =
      parsed.kind === 'number' ? { kind: 'text', slot, value: literal.text } : parsed;
    return record('string', [inner], ([text]) => JSON.stringify(text));
  }
  const { kind, items } = literal;
  const isMixed = new Set(items.map((item) => item.kind)).size > 1;
  const join = JOINS[kind];
  if (
    kind === 'pair' ||
    (kind === 'tuple' && isInner) ||
    (isMixed && (isInner || kind === 'tuple'))
  )
    return record(
      slot,
      items.map((item, at) => valueOf(item, `${slot}.${at}`, true)),
      join,
    );
  const hasKeys = kind === 'dict' || kind === 'set';
  return {
    kind: 'list',
    slot,
    join,
    hasKeys,
    items: items.map((item) => valueOf(item, `${slot}[]`, true)),
  };
}
