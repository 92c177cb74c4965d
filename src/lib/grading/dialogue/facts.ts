/** What a program's source says. For Python 3 it comes from `ast`, through the harness's tools/facts.py. */
import type { Runner } from '../core/run.js';
import { useTool } from '../core/tool.js';
import { plainLines } from './text.js';

/** A line from 1, and an offset into it in bytes. */
type Position = [line: number, offset: number];

/** A value that the program makes up for itself. */
export interface OwnValue {
  /** An argument is whatever it works out and hands to a function of its own. */
  kind: 'number' | 'text' | 'list' | 'argument';
  /** As a person would type it. One that is drawn at random has none. */
  typed: string | null;
  start: Position;
  end: Position;
}

export interface Definition {
  name: string;
  /** Those with no default. */
  parameters: number;
  isCalled: boolean;
  /** Whether it returns something that a caller throws away. */
  isResultDropped: boolean;
}

export interface Facts {
  /** Without docstrings. These and the next four cover the program's own modules too. */
  strings: string[];
  /** The strings that something is tested against. */
  compared: string[];
  numbers: number[];
  /** The strings of each list, tuple and set, and of a dictionary's keys and of its values. */
  lists: string[][];
  /** Every variable, function and attribute that is used. */
  names: string[];
  imports: string[];
  /** Those that are a slip away from a standard module, and are used as that one is. */
  misspeltModules: string[];
  /** How many calls of `input` are written. */
  inputs: number;
  /** The strings that are written in those calls. */
  prompts: string[];
  hasBranches: boolean;
  /** Whether Python 3 cannot read it for more than one forgotten pair of brackets. */
  isPython2: boolean;
  functions: Definition[];
  values: OwnValue[];
}

const SEARCHED_LENGTH = 100_000;

/** Of the runner's own program, whose text is `source`. */
export async function factsOf(runner: Runner, source: string): Promise<Facts> {
  const facts = await useTool<Partial<Facts>>(runner, 'facts');
  return { ...roughFacts(facts?.names ? '' : source), ...facts };
}

/** The docstring of another program, on one line. */
export async function docstringOf(runner: Runner, source: string): Promise<string> {
  return plainLines((await useTool<string>(runner, 'docstring', source)) ?? '').join(' ');
}

/** For another language, or a file that Python 3 cannot read: its quoted strings and its words. */
export function roughFacts(source: string): Facts {
  const code = plainLines(source.slice(0, SEARCHED_LENGTH)).join('\n');
  const quoted = [...code.matchAll(/([=!]= ?)?(['"])(.{0,200}?)\2/g)];
  const words = code.match(/\w+/g) ?? [];
  return {
    strings: quoted.map(([, , , text]) => text),
    compared: quoted.flatMap(([, test, , text]) => (test ? text : [])),
    numbers: words.map(Number).filter(Number.isFinite),
    lists: (code.match(/\[[^[\]]*\]/g) ?? []).map(
      (list) => list.match(/(?<=['"])[\w.]+(?=['"])/g) ?? [],
    ),
    names: [...new Set(words)],
    imports: words.filter((word) => word === 'random'),
    misspeltModules: [],
    inputs: words.filter((word) => word.endsWith('input')).length,
    prompts: [],
    hasBranches: true,
    isPython2: false,
    functions: [],
    values: [],
  };
}

/** Of several words for one thing, the first that the program compares with or holds, if any. */
export function spellingIn(
  { compared, strings }: Facts,
  words: readonly string[],
): string | undefined {
  const spellings = words.flatMap((word) => [
    word,
    word.charAt(0).toUpperCase() + word.slice(1),
    word.toUpperCase(),
  ]);
  const among = (known: string[]): string | undefined =>
    spellings.find((word) => known.includes(word));
  return among(compared) ?? among(strings);
}
