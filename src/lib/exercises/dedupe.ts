/** The first occurrence of each item, in order. Two items are the same if their keys are. */
export function dedupe<T>(items: Iterable<T>, keyOf: (item: T) => unknown = (item) => item): T[] {
  const seen = new Set<unknown>();
  const kept: T[] = [];
  for (const item of items) {
    const key = keyOf(item);
    if (!seen.has(key)) kept.push(item);
    seen.add(key);
  }
  return kept;
}
