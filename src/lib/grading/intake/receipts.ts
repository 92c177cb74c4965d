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
    if (isFolder(item) || label.page !== 'receipt') continue;
    const values = textOf(item)
      .split('\n')
      .map((line) => line.slice(line.indexOf(':') + 1).trim());
    const open = values[0].lastIndexOf('(');
    const [name, id] = [values[0].slice(0, open).trim(), values[0].slice(open + 1, -1)];
    if (open > 0 && label.key.endsWith(`_${id}`)) people.set(label.key, { id, name });
    // The files come last, each as two lines: its original name, and its name in the download.
    const filled = values.filter(Boolean);
    for (let at = filled.length - 1; at > 0; at -= 2) {
      const upload = unlabelled.get(filled[at]);
      if (upload) labels.set(upload, { ...label, original: filled[at - 1], page: undefined });
      else if (!filled[at].includes('_attempt_')) break;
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

/** Up to an underscore. */
function sharedStart(texts: string[]): string {
  let start = texts[0] ?? '';
  for (const text of texts) while (!text.startsWith(start)) start = start.slice(0, -1);
  return start.slice(0, start.lastIndexOf('_') + 1);
}
