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
  /** No site vouches for them, which is worth a note where it looks odd. */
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

  const groups = groupBy(labels, ([, label]) => identityOf(label));
  const owners = [...groups.values()]
    .filter((group) => group.some(([item]) => !item.isUnasked))
    .map((group): Owner => {
      group.sort(([, a], [, b]) => (b.attempt ?? 0) - (a.attempt ?? 0));
      const [, label] = group[0];
      const folder = group.find(([, { original, page }]) => original === '' && !page)?.[0];
      return {
        label: {
          ...label,
          key: folder?.name ?? label.key,
          late: group.some(([, one]) => one.late),
        },
        isGuessed: groups.size === 1 && label.site === 'canvas',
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

/**
 * Canvas's form is met by chance in `hw_1_2026_prime.py`, with a year or a day for the file's number,
 * and in a folder such as `cs_101_202610_final`, where no file has it.
 */
function dropLookalikes(labels: Map<Item, Label>): void {
  const uploads = [...labels].filter(([, { fileId }]) => fileId !== undefined);
  const names = new Set(uploads.map(([, { name }]) => name));
  const isDated =
    names.size === 1 &&
    uploads.every(([, { fileId }]) => /^(\d\d?|20\d\d)$/.test(fileId as string));
  if (isDated || uploads.every(([item]) => isFolder(item) && !item.isZip)) {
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
