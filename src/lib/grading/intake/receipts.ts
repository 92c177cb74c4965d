/** Blackboard's receipts give each student's name, and claim uploads whose own names are mangled. */
import { isFolder, type Item } from './items.js';
import type { Label } from './sites.js';
import { textOf } from './source.js';

/** Completes Blackboard's labels among the items of one folder. Receipts may be in any language. */
export function readReceipts(items: Item[], labels: Map<Item, Label>): void {
  const own = [...labels].filter(([, { site }]) => site === 'blackboard');
  const unlabelled = new Map(items.filter((one) => !labels.has(one)).map((one) => [one.name, one]));
  const people = new Map<string, { id: string; name: string }>();
  for (const [item, label] of own) {
    const person = signerOf(item, label);
    if (person !== undefined) people.set(label.key, person);
    // The files come last, each as two lines: its original name, and its name in the download.
    const filled = valuesOf(item, label).filter(Boolean);
    for (let at = filled.length - 1; at > 0; at -= 2) {
      const upload = unlabelled.get(filled[at]);
      if (upload) labels.set(upload, { ...label, original: filled[at - 1], page: undefined });
      else if (!filled[at].startsWith(label.key)) break;
    }
  }

  // A username may hold an underscore, so the title is what all the names start with.
  const title = sharedStart(own.map(([, { key }]) => key));
  for (const [item, label] of labels) {
    if (label.site !== 'blackboard') continue;
    const username = title ? label.key.slice(title.length) : label.id;
    const { id, name } = people.get(label.key) ?? { id: username, name: username };
    labels.set(item, { ...label, id, name, key: id });
  }
}

/** A receipt's first line gives "Ana Li (ali)", and the username is in its own name too. */
export function signerOf(item: Item, label: Label): { id: string; name: string } | undefined {
  const [first = ''] = valuesOf(item, label);
  const open = Math.max(first.lastIndexOf('('), first.lastIndexOf('（'));
  const [name, id] = [first.slice(0, open).trim(), first.slice(open + 1, -1)];
  return open > 0 && label.key.endsWith(`_${id}`) ? { id, name } : undefined;
}

/** What follows the colon on each line of a receipt. */
function valuesOf(item: Item, label: Label): string[] {
  if (isFolder(item) || label.page !== 'receipt') return [];
  return textOf(item)
    .split('\n')
    .map((line) => line.slice(line.search(/[:：]/) + 1).trim());
}

/** Up to an underscore. */
function sharedStart(texts: string[]): string {
  let start = texts[0] ?? '';
  for (const text of texts) while (!text.startsWith(start)) start = start.slice(0, -1);
  return start.slice(0, start.lastIndexOf('_') + 1);
}
