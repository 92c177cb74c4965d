import type { LineMark } from './line-mark.js';
import { noteOf } from './stepper.js';
import type { Bench } from './use-bench.js';

const PLACE_NOTES = {
  crashed: 'crashed here',
  stopped: 'stopped here',
  printed: 'printed the marked output',
  faulty: 'at fault',
};

/** The line that the open tab is about, as long as the text is the one that was run. */
export function markOf(bench: Bench, source: string, at: number): LineMark | undefined {
  const { tab, shell, checked, traced } = bench;
  if (tab === 'steps' && traced?.source === source && traced.run.steps.length > 0)
    return { kind: 'step', location: traced.run.steps[at].location, note: noteOf(traced.run, at) };
  const place = tab === 'check' && checked?.source === source ? checked.grade.where : undefined;
  if (place?.location)
    return { kind: 'fault', location: place.location, note: PLACE_NOTES[place.kind] };
  const ending = tab === 'console' && shell?.program.source === source ? shell.ending : undefined;
  if (ending === undefined || !('location' in ending) || !ending.location) return undefined;
  const note = PLACE_NOTES[ending.kind === 'crash' ? 'crashed' : 'stopped'];
  return { kind: 'fault', location: ending.location, note };
}
