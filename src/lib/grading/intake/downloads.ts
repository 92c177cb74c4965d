/** Sorts the items of a course site's download by student. */
import { parse } from 'node:path';
import { groupBy } from '../core/group-by.js';
import { isFolder, isOpen, type Item } from './items.js';
import { readReceipts, signerOf } from './receipts.js';
import { type Label, labelsOf } from './sites.js';

/** One student's things, from one place. */
export interface Owner {
  /** The path of the folder or file that stands for the student, unless a site's label does. */
  place?: string;
  label?: Label;
  items: Item[];
  formerKeys?: string[];
  /** Their place is the very path that was given. */
  isTop?: boolean;
  /** No site vouches for them, which is worth a note where it looks odd. */
  isGuessed?: boolean;
}

interface Labelled {
  item: Item;
  label: Label;
}

/** The students whom a site's labels name, and the items that have no label. */
export function sortDownload(items: Item[]): { owners: Owner[]; rest: Item[] } {
  const labels = labelsAmong(items.filter((item) => item.isUnasked || isOpen(item)));
  if (labels.size > 0) readReceipts(items, labels);

  const groups = groupBy(labels, ([, label]) => identityOf(label));
  const owners = [...groups.values()]
    .filter((group) => group.some(([item]) => !item.isUnasked))
    .map((group): Owner => {
      group.sort(([, a], [, b]) => (b.attempt ?? 0) - (a.attempt ?? 0));
      const [, label] = group[0];
      // If one attempt's date cannot be read, nothing says which was the last.
      const order = group.every(([, { attempt }]) => attempt !== undefined)
        ? {}
        : { attempt: undefined };
      const folder = group.find(([, { original, page }]) => original === '' && !page)?.[0];
      return {
        label: {
          ...label,
          key: folder?.name ?? label.key,
          late: group.some(([, one]) => one.late),
        },
        isGuessed: groups.size === 1 && label.site === 'canvas',
        items: group.flatMap(([item, label]) => unlabelled(item, { ...label, ...order })),
        formerKeys: group.flatMap(([item, { formerKey = [] }]) =>
          [isFolder(item) ? item.name : parse(item.name).name, formerKey].flat(),
        ),
      };
    });
  return { owners, rest: items.filter((item) => !labels.has(item) && !item.isUnasked) };
}

/** Two downloads may use one number for two people, so the name must agree too. */
export function identityOf({ site, id, name }: Label): string {
  return `${site} ${id} ${site === 'blackboard' ? '' : name.normalize()}`;
}

/** Where a name fits two sites, it belongs to the one that more of the names around it fit. */
function labelsAmong(items: Item[]): Map<Item, Label> {
  const readings = items.flatMap((item) => labelsOf(item.name).map((label) => ({ item, label })));
  const sites = [...groupBy(readings, ({ label }) => label.site).values()].map(withoutLookalikes);
  const labels = new Map<Item, Label>();
  // Where other students have short ids, the 123 in lee_123_4567_20261234_prime.py is one too.
  const doubtful = new Set(readings.flatMap(({ item, label }) => (label.isTeam ? item : [])));
  const hasShortIds = readings.some(
    ({ item, label }) => label.id.length <= 3 && !doubtful.has(item),
  );
  for (const { item, label } of sites.sort((a, b) => b.length - a.length).flat()) {
    if (!labels.has(item) && !(label.isTeam && hasShortIds)) labels.set(item, label);
  }
  return labels;
}

/**
 * Canvas's form is met by chance in `hw_1_2026_prime.py`, with a year or a day for the file's number,
 * and in a folder such as `cs_101_202610_final`, where no file has it. Blackboard's is met in a
 * backup's name with the time in it, which neither a receipt nor a second student's file bears out.
 */
function withoutLookalikes(readings: Labelled[]): Labelled[] {
  if (readings.every(({ label }) => label.isTranslated)) {
    const keys = new Set(readings.flatMap(({ label }) => (label.page ? [] : label.key)));
    return keys.size > 1 || readings.some(({ item, label }) => signerOf(item, label))
      ? readings
      : [];
  }
  const uploads = readings.filter(({ label }) => label.fileId !== undefined);
  const isDated =
    new Set(uploads.map(({ label }) => label.name)).size === 1 &&
    uploads.every(({ label }) => /^(\d\d?|20\d\d)$/.test(label.fileId as string));
  const isChance = isDated || uploads.every(({ item }) => isFolder(item) && !item.isZip);
  return isChance ? readings.filter(({ label }) => label.fileId === undefined) : readings;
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
