/**
 * A program must answer `ordinary` and `edge` cases, and may earn partial credit if it fails only
 * on edges. It may refuse an `optional` case, and must give no answer for a `refused` one.
 */
export const ROLES = ['ordinary', 'edge', 'optional', 'refused'] as const;
export type Role = (typeof ROLES)[number];

/** One input to try a program on. */
export interface Case {
  role: Role;
  /** The lines that solution.py reads. */
  stdin: string[];
  /** What follows the program's name on its command line. */
  args?: string[];
  /** Texts to lay beside the program, by name. */
  files?: Record<string, string>;
  /** Python that uses the program as a module, and ends in an expression. */
  call?: string;
  /** For a program of chance: which draws it gets. */
  seed?: number;
  /** The values of its first draws, in place of the seed's. */
  draws?: number[];
  /** Only a grown case has these: what no example has, such as an empty list. */
  traits?: string[];
}

/** The same for two cases with the same input. It is also the case as exercise.yaml would have it. */
export function inputKey({ stdin, args = [], files = {}, call }: Case): string {
  const list = (items: string[]): string => `[${items.map(scalar).join(', ')}]`;
  const named = Object.entries(files).map(([name, text]) => `${scalar(name)}: ${scalar(text)}`);
  const keys = [
    ...(call === undefined ? [] : [`call: ${scalar(call)}`]),
    ...(args.length > 0 ? [`args: ${list(args)}`] : []),
    ...(named.length > 0 ? [`files: { ${named.join(', ')} }`] : []),
  ];
  if (keys.length === 0) return stdin.length === 1 ? scalar(stdin[0]) : list(stdin);
  return `{ ${[...keys, ...(stdin.length > 0 ? [`stdin: ${list(stdin)}`] : [])].join(', ')} }`;
}

/** Whether it is typed in, and is nothing more. */
export function isTyped({ stdin, args, files, call }: Case): boolean {
  return stdin.length > 0 && (args ?? files ?? call) === undefined;
}

/** What a program is given before it starts, for people. Most cases have nothing of the sort. */
export function givenIn({ args = [], files = {} }: Case): string[] {
  const words = args.map((word) => (/^[\w./=+-]+$/.test(word) ? word : JSON.stringify(word)));
  return [
    ...(words.length > 0 ? [`the arguments ${words.join(' ')}`] : []),
    ...Object.entries(files).map(([name, text]) => `${name} holding ${JSON.stringify(text)}`),
  ];
}

/** On one line, for people. */
export function describeCase(tried: Case): string {
  const typed = tried.stdin.map((line) => (/^$|^\s|\s$|,/.test(line) ? `"${line}"` : line));
  const call = tried.call?.split('\n').join('; ') ?? [];
  const others = [call, givenIn(tried)].flat();
  const lines =
    typed.length > 0 ? `${others.length > 0 ? 'the input ' : ''}${typed.join(', ')}` : [];
  return others.concat(lines).join(', ') || 'no input';
}

/** Whether a case has all that is unusual about another. A case with nothing unusual is like no other. */
export function isLike(traits: readonly string[], other: readonly string[]): boolean {
  return other.length > 0 && other.every((trait) => traits.includes(trait));
}

function scalar(text: string): string {
  if (/^-?\w[\w./-]*$/.test(text)) return text;
  return /^[ !#-&(-~]*("[ !#-&(-~]*)+$/.test(text) ? `'${text}'` : JSON.stringify(text);
}
