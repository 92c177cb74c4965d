/** The answers to harness/stand_ins/zoneinfo.py. */

interface ZoneFacts {
  /** In seconds ahead of UTC. */
  offset: number;
  abbreviation: string;
}

const MOST_FORMATS = 100;
const formats = new Map<string, Intl.DateTimeFormat>();

export function zoneNames(): string[] {
  return ['UTC', ...Intl.supportedValuesOf('timeZone')];
}

/** Null if there is no such zone. */
export function zoneAt(zone: string, seconds: number): ZoneFacts | null {
  try {
    const [, sign, ...digits] = /^GMT([+-]?)(\d*):?(\d*):?(\d*)$/.exec(
      nameOf(zone, seconds, 'longOffset'),
    ) as string[];
    const size = digits.reduce((sum, part) => sum * 60 + Number(part), 0);
    return { offset: sign === '-' ? -size : size, abbreviation: nameOf(zone, seconds, 'short') };
  } catch {
    return null;
  }
}

function nameOf(timeZone: string, seconds: number, timeZoneName: 'short' | 'longOffset'): string {
  const key = `${timeZoneName} ${timeZone}`;
  if (formats.size > MOST_FORMATS) formats.clear();
  const format = formats.get(key) ?? new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName });
  formats.set(key, format);
  const parts = format.formatToParts(seconds * 1000);
  return parts.find(({ type }) => type === 'timeZoneName')?.value ?? '';
}
