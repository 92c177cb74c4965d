/** A Python file as tokens that new names, comments, messages and spacing do not change. */
import { parser } from '@lezer/python';

export interface Token {
  text: string;
  /** Counted from 1. */
  line: number;
}

export interface Tokenized {
  /** Functions can stand in any order, so each starts a new section. */
  sections: Token[][];
  /** The last line of the docstring at the top, which a starter file brings with it, or 0. */
  headerEnd: number;
}

/** Python's own names. Any other name is the student's choice. */
const BUILT_IN = new Set(
  `abs all any bool chr dict divmod enumerate eval exit filter float format input int isinstance len list
  map max min open ord pow print quit range reversed round set sorted str sum tuple type zip`.split(
    /\s+/,
  ),
);
const LEFT_OUT = new Set(['Comment', '⚠', ',', ':', ')', ']', '}', '.']);
const STRINGS = new Set(['String', 'FormatString', 'ContinuedString']);
/** A name is given as how many names ago it was last used. A longer memory is upset by swapped lines. */
const NAMES_REMEMBERED = 2;

export function tokenize(source: string): Tokenized {
  const sections: Token[][] = [];
  let tokens: Token[] = [];
  let names: string[] = [];
  const endSection = (): void => {
    if (tokens.length > 0) sections.push(tokens);
    [tokens, names] = [[], []];
  };
  let headerEnd = 0;
  let line = 1;
  let nextBreak = source.indexOf('\n');
  const lineAt = (offset: number): number => {
    for (; nextBreak !== -1 && nextBreak < offset; line++) {
      nextBreak = source.indexOf('\n', nextBreak + 1);
    }
    return line;
  };

  parser.parse(source).iterate({
    enter({ name, from, to, node }) {
      if (LEFT_OUT.has(name)) return false;
      if (name === 'FunctionDefinition') endSection();
      if (name === 'ExpressionStatement' && STRINGS.has(node.firstChild?.name ?? '')) {
        if (sections.length + tokens.length === 0) headerEnd = lineAt(to);
        return false;
      }
      if (STRINGS.has(name)) tokens.push({ text: 'text', line: lineAt(from) });
      else if (node.firstChild === null) {
        const text = source.slice(from, to);
        const isOwnName = name === 'VariableName' && !BUILT_IN.has(text);
        tokens.push({ text: isOwnName ? useOf(text, names) : text, line: lineAt(from) });
      }
      return true;
    },
    leave({ name }) {
      if (name === 'Body') tokens.push({ text: 'end', line });
      if (name === 'FunctionDefinition' || name === 'Script') endSection();
    },
  });
  return { sections, headerEnd };
}

/** This tells `a = a + b` from `a = b + c`, whatever the names are. */
function useOf(name: string, names: string[]): string {
  const ago = names.indexOf(name);
  if (ago !== -1) names.splice(ago, 1);
  if (names.unshift(name) > NAMES_REMEMBERED) names.pop();
  return `name ${ago}`;
}
