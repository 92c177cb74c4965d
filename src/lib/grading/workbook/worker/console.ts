/** Runs a program through the lines that the student has typed, as far as its next question. */
import type { Program, Speaker } from '../../core/run.js';
import type { Viewer } from '../../runners/embedded/core/kit.js';
import type { EmbeddedPython } from '../../runners/embedded/core/python.js';
import type { Happening, Jobs, Outcomes } from '../protocol.js';
import { heartbeat, report } from './reporting.js';

/** After so many reports the rest wait for a heartbeat, so that a flood cannot swamp the page. */
const PROMPT_REPORTS = 100;

/** Thrown through Python when it asks for a line that has not been typed yet. */
class Waiting extends Error {}

export function runAtConsole(
  python: EmbeddedPython,
  program: Program,
  { options, startedAt, typed }: Jobs['run'],
): Outcomes['run'] {
  const outbox = new Outbox();
  heartbeat.onBeat = () => outbox.send();
  let turn = 0;
  const show = (happening: Happening): void => {
    if (turn === typed.length) outbox.add(happening);
  };

  // At each reply the clock is set to when it was typed, so that a program can time its player.
  let paused = 0;
  let offset: number | undefined;
  const viewer: Viewer = {
    print: (text, stream) => show({ kind: stream === 'stderr' ? 'error' : 'output', text }),
    pause(seconds) {
      paused += seconds * 1000;
      show({ kind: 'pause', seconds });
    },
    now: () => performance.now() + (offset ??= startedAt - performance.now()),
  };
  const speaker: Speaker = ({ prompt }) => {
    show({ kind: 'output', text: prompt });
    if (turn === typed.length) throw new Waiting();
    const { line, at } = typed[turn++];
    offset = at - paused - performance.now();
    return { line, role: 'data' };
  };

  try {
    const { ending, files } = python.run(program, speaker, options, viewer);
    return { isWaiting: false, ending, files };
  } catch (error) {
    if (error instanceof Waiting) return { isWaiting: true };
    throw error;
  } finally {
    outbox.send();
  }
}

class Outbox {
  private happenings: Happening[] = [];
  private reports = 0;

  add(happening: Happening): void {
    const last = this.happenings.at(-1);
    if (happening.kind !== 'pause' && last?.kind === happening.kind) last.text += happening.text;
    else this.happenings.push(happening);
    if (this.reports < PROMPT_REPORTS) this.send();
  }

  send(): void {
    if (this.happenings.length === 0) return;
    report({ kind: 'happened', happenings: this.happenings });
    this.happenings = [];
    this.reports++;
  }
}
