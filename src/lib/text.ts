/** Small helpers for wording messages. */

const QUOTED_LENGTH = 40;
const NAMED_ESCAPES: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };

// Control characters, line separators, and the marks that reorder text on a screen.
// eslint-disable-next-line no-control-regex
const UNSAFE = /[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g;

/** Spells out each character that a terminal would obey instead of showing, except those in `keep`. */
export function escapeControls(text: string, keep = ''): string {
  return text.replace(UNSAFE, (character) => {
    if (keep.includes(character)) return character;
    const code = character.charCodeAt(0).toString(16).padStart(4, '0');
    return NAMED_ESCAPES[character] ?? `\\u${code}`;
  });
}

export function hasControls(text: string): boolean {
  return text.search(UNSAFE) !== -1;
}

export function shorten(text: string, length = QUOTED_LENGTH): string {
  if (text.length <= length) return text;
  return text.slice(0, length - 3).replace(/[\ud800-\udbff]$/, '') + '...';
}

/** A user's value as a message shows it: short, harmless and in quotes. */
export function quote(text: string, length = QUOTED_LENGTH): string {
  return `"${escapeControls(shorten(text, length))}"`;
}

/** 1000000 as "1,000,000". `toLocaleString` would load locale data, which slows the start. */
export function withCommas(number: number): string {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${withCommas(count)} ${count === 1 ? one : many}`;
}

/** "a, b or c" */
export function listOf(items: readonly string[], conjunction = 'or'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}
