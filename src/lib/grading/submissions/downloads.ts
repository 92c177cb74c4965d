/** Sorts the items of a course site's download by student. */
import { parse } from 'node:path';
import { groupBy, isFolder, isOpen, type Item } from './items.js';
import { readReceipts } from './receipts.js';
import { type Label, labelOf } from './sites.js';

/** One student's things, from one place. */
export interface Owner {
  /** The path of the folder or file that stands for the student, unless a site's label does. */
  place?: string;
  label?: Label;
  items: Item[];
  /** What lies beside those and is nobody's. Their programs may use it. */
  shared?: Item[];
  formerKeys?: string[];
  /** Their place is the very path that was given. */
  isTop?: boolean;
  /** They are known only by how the folders lie, which is worth a note where it looks odd. */
  isGuessed?: boolean;
}

/** The students whom a site's labels name, and the items that have no label. */
export function sortDownload(items: Item[]): { owners: Owner[]; rest: Item[] } {
  const labels = new Map<Item, Label>();
  for (const item of items) {
    const label = labelOf(item.name);
    if (label !== undefined && (item.isUnasked || isOpen(item))) labels.set(item, label);
  }
  dropLookalikes(labels);
  if (labels.size > 0) readReceipts(items, labels);

  const owners = [...groupBy(labels, ([, label]) => identityOf(label)).values()]
    .filter((group) => group.some(([item]) => !item.isUnasked))
    .map((group): Owner => {
      // Of two files with one name, a program then finds the later.
      group.sort(([, a], [, b]) => (b.attempt ?? 0) - (a.attempt ?? 0));
      const [, label] = group[0];
      const folder = group.find(([, { original, page }]) => original === '' && !page)?.[0];
      return {
        label: {
          ...label,
          key: folder?.name ?? label.key,
          late: group.some(([, one]) => one.late),
        },
        items: group.flatMap(([item, label]) => unlabelled(item, label)),
        formerKeys: group.map(([item]) => (isFolder(item) ? item.name : parse(item.name).name)),
      };
    });
  return { owners, rest: items.filter((item) => !labels.has(item) && !item.isUnasked) };
}

/** Two downloads may use one number for two people, so the name must agree too. */
export function identityOf({ site, id, name }: Label): string {
  return `${site} ${id} ${site === 'blackboard' ? '' : name.normalize()}`;
}

/** `hw_1_2024_prime.py` has the form of Canvas's names, but a year or a day for a file's number. */
function dropLookalikes(labels: Map<Item, Label>): void {
  const uploads = [...labels].filter(([, { fileId }]) => fileId !== undefined);
  const numbers = new Set(uploads.map(([, { fileId }]) => fileId as string));
  const isDate = (number: string): boolean => /^(\d\d?|20\d\d)$/.test(number);
  const names = new Set(uploads.map(([, { name }]) => name));
  if (names.size === 1 && [...numbers].every(isDate)) {
    for (const [item] of uploads) labels.delete(item);
  }
}

/** The item under the student's own name for it, or what is in it if the site made it. */
function unlabelled(item: Item, { site, original, attempt, page }: Label): Item[] {
  if (isFolder(item)) {
    if (original !== '') return [{ ...item, name: original, attempt }];
    const pageOf = (name: string): Label['page'] => (/\.html?$/i.test(name) ? page : undefined);
    return item.children().map((child) => ({
      ...child,
      attempt,
      page: pageOf(child.name),
      isUnasked: item.isUnasked ?? child.isUnasked,
    }));
  }
  const canvasName = site === 'canvas' ? item.name : undefined;
  return [{ ...item, name: original || item.name, attempt, page, canvasName }];
}
