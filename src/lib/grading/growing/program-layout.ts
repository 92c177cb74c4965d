/** A program's input as a tree of values. The lines of the solution that ask for it give its shape. */
import type { Case } from '../core/case.js';
import { fixed, type Group, joinedBy, parseLine, record, type Value } from './values.js';

/** A case, with the place in the solution that read each of its lines. */
export interface Example {
  tried: Case;
  sites: string[];
}

/** No text of a case holds this. */
const BREAK = '\0';

/** Gives the way to parse any case that is like the examples. `caseOf` undoes it. */
export function programLayout(
  examples: Example[],
  fileNames: string[],
): (example: Example) => Value {
  const typed = typedLayout(examples);
  const allFiles = examples.flatMap(({ tried }) => Object.values(tried.files ?? {}));
  const firstLines = allFiles.map((text) => text.split('\n')[0]);
  const hasHeading = allFiles.length > 1 && new Set(firstLines).size === 1;
  const names = examples.flatMap(({ tried }) => Object.keys(tried.files ?? {})).concat(fileNames);
  // A file's name and a flag are no values to vary.
  const isName = (text: string): boolean => names.includes(text) || /^--?[a-z]/i.test(text);
  const orName = (value: Value): Value =>
    value.kind === 'text' && isName(value.value) ? fixed(value.value) : value;

  return (example) => {
    const { args = [], files = {} } = example.tried;
    const words = args.map((word, at) => orName(parseLine(word, `argument ${at}`)));
    const texts = Object.values(files).map((text, at) => fileValue(text, `file ${at}`, hasHeading));
    const parts = [
      typed(example, orName),
      record('arguments', words, (all) => JSON.stringify(all)),
      fixed(JSON.stringify(Object.keys(files))),
      record('files', texts, (all) => JSON.stringify(all)),
    ];
    return record('case', parts, joinedBy(BREAK));
  };
}

export function caseOf(text: string): Omit<Case, 'role'> {
  const [typed, ...lists] = text.split(BREAK);
  const [args, names, texts] = lists.map((list) => JSON.parse(list) as string[]);
  return {
    stdin: typed.split('\n').slice(0, -1),
    ...(args.length > 0 && { args }),
    ...(names.length > 0 && {
      files: Object.fromEntries(names.map((name, at) => [name, texts[at]])),
    }),
  };
}

function fileValue(text: string, slot: string, hasHeading: boolean): Value {
  const lines = text === '' ? [] : text.replace(/\n$/, '').split('\n');
  const heading = lines.splice(0, hasHeading ? 1 : 0);
  const join = (items: string[]): string => {
    const all = [...heading, ...items];
    return all.join('\n') + (text.endsWith('\n') && all.length > 0 ? '\n' : '');
  };
  return { kind: 'list', slot, join, items: lines.map((line) => parseLine(line, `${slot}[]`)) };
}

/** Lines that are read once, then the rounds of a loop, then what ends it and what follows. */
function typedLayout(
  examples: Example[],
): (example: Example, orName: (value: Value) => Value) => Value {
  const timesIn = ({ sites }: Example, site: string): number =>
    sites.filter((one) => one === site).length;
  const isOnce = (site: string): boolean => examples.every((one) => timesIn(one, site) === 1);
  const loop = examples
    .flatMap(({ sites }) => sites)
    .find((site) => examples.some((one) => timesIn(one, site) > 1));
  const fromEnd = (back: number): { line?: string; site?: string }[] =>
    examples.map(({ tried, sites }) => ({ line: tried.stdin.at(-back), site: sites.at(-back) }));
  let tail = 0;
  while (fromEnd(tail + 1).every(({ site }) => site !== undefined && isOnce(site))) tail++;
  const lasts = new Set(fromEnd(tail + 1).map(({ line }) => line));
  const hasStopWord = lasts.size === 1 && examples.length > 1 && !lasts.has(undefined);

  const roundsOf = ({ sites }: Example): number[][] => {
    const end = sites.length - tail - Number(hasStopWord);
    const starts = [...sites.keys()].filter((at) => at < end && sites[at] === loop);
    return starts.map((start, index) =>
      [...sites.keys()].slice(start, starts.at(index + 1) ?? end),
    );
  };
  const hasSteps = examples.flatMap(roundsOf).some(({ length }) => length > 1);
  const forms = examples.flatMap((one) =>
    roundsOf(one).map((round) => round.map((at) => one.sites[at]).join()),
  );
  const isMenu = new Set(forms).size > 1;

  return (example, orName) => {
    const { tried, sites } = example;
    const stop = loop !== undefined && hasStopWord ? sites.length - tail - 1 : -1;
    const lines = tried.stdin.map((line, at) => {
      const isChoice = at === stop || (isMenu && sites[at] === loop);
      return isChoice ? fixed(line) : orName(parseLine(line, `line ${sites[at]}`));
    });
    const ended = (items: string[]): string => items.map((item) => `${item}\n`).join('');
    if (loop === undefined) return record('lines', lines, ended);
    const rounds = roundsOf(example);
    const end = Math.max(sites.length - tail - Number(hasStopWord), 0);
    const items = rounds.map((round) =>
      hasSteps
        ? record(
            'round',
            round.map((at) => lines[at]),
            joinedBy('\n'),
          )
        : lines[round[0]],
    );
    const list: Group = { kind: 'list', slot: 'rounds', items, join: ended, areSteps: isMenu };
    const [head, rest] = [lines.slice(0, rounds.at(0)?.[0] ?? end), lines.slice(end)];
    return record('lines', [record('head', head, ended), list, record('tail', rest, ended)]);
  };
}
