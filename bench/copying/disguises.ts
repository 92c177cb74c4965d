/** What a student does to a copy so that it looks like their own. None of it changes what the program does. */
import { parser } from '@lezer/python';
import { pick, type Random, shuffled } from '../../src/lib/random.js';

type Node = ReturnType<typeof parser.parse>['topNode'];
type Edit = { from: number; to: number; text: string };
export type Disguise = (source: string, random: Random) => string;

const WORDS = 'my the new first next check value item result answer number list go try'.split(' ');
const BINDS = /^(AssignStatement|ForStatement|ParamList|FunctionDefinition|.*Comprehension.*)$/;

function nodesOf(source: string, isWanted: (node: Node) => boolean): Node[] {
  const nodes: Node[] = [];
  parser.parse(source).iterate({ enter: ({ node }) => void (isWanted(node) && nodes.push(node)) });
  return nodes;
}

/** Of edits that overlap, the first is made. */
function edited(source: string, edits: Edit[]): string {
  let [result, end] = ['', 0];
  for (const { from, to, text } of edits.toSorted((a, b) => a.from - b.from)) {
    if (from >= end) [result, end] = [result + source.slice(end, from) + text, to];
  }
  return result + source.slice(end);
}

function phrase(random: Random): string {
  return shuffled(WORDS, random).slice(0, random.between(2, 6)).join(' ');
}

/** Every variable, parameter and function gets a new name. */
const renamed: Disguise = (source, random) => {
  const textOf = ({ from, to }: Node): string => source.slice(from, to);
  const names = nodesOf(source, ({ name }) => name === 'VariableName');
  const own = names.filter(({ parent }) => BINDS.test(parent?.name ?? '')).map(textOf);
  const fresh = new Map(own.map((name, at) => [name, `${pick(WORDS, random)}_${at}`]));
  return edited(
    source,
    names.map((node) => ({
      from: node.from,
      to: node.to,
      text: fresh.get(textOf(node)) ?? textOf(node),
    })),
  );
};

/** The comments go, others come, and the spacing around operators changes. */
const recommented: Disguise = (source, random) => {
  const comments = nodesOf(source, ({ name }) => name === 'Comment');
  const bare = edited(
    source,
    comments.map(({ from, to }) => ({ from, to, text: '' })),
  );
  const statements = nodesOf(bare, ({ name }) => name.endsWith('Statement'));
  const added = statements.flatMap(({ from }) => {
    const indent = bare.slice(bare.lastIndexOf('\n', from) + 1, from);
    const isChosen = indent.trim() === '' && random.between(1, 4) === 1;
    return isChosen ? { from, to: from, text: `# ${phrase(random)}\n${indent}` } : [];
  });
  const spaced = nodesOf(bare, ({ name }) => /^(Assign|Update|Compare)Op$/.test(name)).map(
    ({ from, to }) => ({ from, to, text: ` ${bare.slice(from, to)} ` }),
  );
  return edited(bare, [...added, ...spaced]);
};

/** Functions change places, and so do neighbouring assignments that have no name in common. */
const reordered: Disguise = (source, random) => {
  const textOf = ({ from, to }: Node): string => source.slice(from, to).trimEnd();
  const put = (place: Node, node: Node): Edit => {
    return { from: place.from, to: place.from + textOf(place).length, text: textOf(node) };
  };
  const swaps: Edit[] = [];
  for (const node of nodesOf(source, ({ name }) => name === 'AssignStatement')) {
    const next = node.nextSibling;
    if (next?.name !== node.name || swaps.some(({ from }) => from === node.from)) continue;
    const [first, second] = [node, next].map(
      (one): string[] => textOf(one).match(/[a-z_]\w*/gi) ?? [],
    );
    if (!first.some((name) => second.includes(name))) swaps.push(put(node, next), put(next, node));
  }
  source = edited(source, swaps);
  const functions = parser.parse(source).topNode.getChildren('FunctionDefinition');
  const order = shuffled(functions, random);
  if (order.every(({ from }, at) => from === functions[at].from)) order.reverse();
  return edited(
    source,
    functions.map((place, at) => put(place, order[at])),
  );
};

/** Every message is put in other words. */
const reworded: Disguise = (source, random) => {
  const strings = nodesOf(source, ({ name }) => name === 'String' || name === 'FormatString');
  const edits = strings.flatMap(({ from, to }) => {
    const old = source.slice(from, to);
    const fields = old.match(/\{[^{}]*\}/g) ?? [];
    const text = `${/^f/i.test(old) ? 'f' : ''}"""${[phrase(random), ...fields].join(' ')} """`;
    return /\w \w/.test(old) ? { from, to, text } : [];
  });
  return edited(source, edits);
};

const ONE_BY_ONE = { renamed, recommented, reordered, reworded };

export const DISGUISES: Record<string, Disguise> = {
  ...ONE_BY_ONE,
  'all four': (source, random) =>
    [reordered, renamed, reworded, recommented].reduce((text, next) => next(text, random), source),
};
