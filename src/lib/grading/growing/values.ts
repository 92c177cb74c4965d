/** A case as a tree of values. Values in one slot, such as a function's first argument, are alike. */

export interface Numeral {
  kind: 'number';
  slot: string;
  value: number;
  /** Whether it is written with a point even when it is whole. */
  isFloat?: boolean;
  /** The 05 of a date has a width of 2. */
  width?: number;
}

export interface Text {
  kind: 'text';
  slot: string;
  value: string;
}

/** A list may change its length, and a record may not. */
export interface Group {
  kind: 'list' | 'record';
  slot: string;
  items: Value[];
  /** Puts the written items together. */
  join: (items: string[]) => string;
  /** For steps that are taken in turn, such as a menu's: their values have no order, and may repeat. */
  areSteps?: boolean;
  /** For a dictionary or a set. */
  hasKeys?: boolean;
}

export type Value = Numeral | Text | Group | { kind: 'fixed'; slot: ''; value: string };

export function fixed(value: string): Value {
  return { kind: 'fixed', slot: '', value };
}

export function record(slot: string, items: Value[], join = joinedBy('')): Group {
  return { kind: 'record', slot, items, join };
}

export function joinedBy(separator: string): Group['join'] {
  return (items) => items.join(separator);
}

export function isGroup(value: Value): value is Group {
  return value.kind === 'list' || value.kind === 'record';
}

export function written(value: Value): string {
  if (isGroup(value)) return value.join(value.items.map(written));
  if (value.kind !== 'number') return value.value;
  const isWhole = Number.isInteger(value.value);
  const digits = value.isFloat && isWhole ? value.value.toFixed(1) : String(value.value);
  return value.value < 0 ? digits : digits.padStart(value.width ?? 0, '0');
}

/** The value and all that it holds. */
export function partsOf(value: Value): Value[] {
  return isGroup(value) ? [value, ...value.items.flatMap(partsOf)] : [value];
}

/** Each part, with a way to put another in its place. */
export function placesIn(value: Value): { part: Value; put: (other: Value) => Value }[] {
  const inner = (isGroup(value) ? value.items : []).flatMap((item, at) =>
    placesIn(item).map(({ part, put }) => ({
      part,
      put: (other: Value): Value => ({
        ...(value as Group),
        items: (value as Group).items.with(at, put(other)),
      }),
    })),
  );
  return value.kind === 'fixed' ? [] : [{ part: value, put: (other) => other }, ...inner];
}

const NUMBER = /^-?\d{1,12}(\.\d{1,6})?$/;
/** A hyphen parts digits, as in a date, but does not part a minus sign from its number. */
const SEPARATOR = /(\s*[,;:/]\s*|\s+|(?<=\d)-(?=\d))/;

export function numeralOf(text: string, slot: string): Numeral {
  const width = /^0\d+$/.test(text) ? text.length : undefined;
  return { kind: 'number', slot, value: Number(text), isFloat: /[.e]/.test(text), width };
}

/** A line with no number in it is one text. `12 7 5` is a list, and `3/4` or `Ann,12` a record. */
export function parseLine(line: string, slot: string): Value {
  if (NUMBER.test(line)) return numeralOf(line, slot);
  const pieces = line.split(SEPARATOR);
  const [tokens, separators] = [0, 1].map((side) => pieces.filter((_, at) => at % 2 === side));
  const isProse = tokens.filter((token) => /\p{L}/u.test(token)).length > 2 && !/\S,\S/.test(line);
  if (!tokens.some((token) => NUMBER.test(token)) || tokens.includes('') || isProse)
    return { kind: 'text', slot, value: line };
  const [separator] = separators;
  const isEven = separators.every((one) => one === separator) && /^[\s,;]+$/.test(separator);
  if (isEven && tokens.every((token) => NUMBER.test(token))) {
    const items = tokens.map((token) => numeralOf(token, `${slot}[]`));
    return { kind: 'list', slot, items, join: joinedBy(separator) };
  }
  const form = `${slot}(${separators.map((one) => one.trim() || ' ').join('')})`;
  const items = pieces.map((piece, at): Value => {
    const isPadded = /^[:-]$/.test(pieces[at - 1]) && /^\d\d$/.test(piece);
    if (isPadded) return { ...numeralOf(piece, form + at), width: 2 };
    return at % 2 ? fixed(piece) : parseLine(piece, form + at);
  });
  return record(form, items);
}
