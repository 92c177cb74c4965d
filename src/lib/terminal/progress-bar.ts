import type * as CliProgress from 'cli-progress';
import { onDemand } from '../on-demand.js';
import type { ProgressBar } from './progress.js';

const cliProgress = onDemand<typeof CliProgress>('cli-progress');

const STEPS = 1000;
const BAR_WIDTH = 16;

export function terminalProgressBar(): ProgressBar {
  let shown: { bar: CliProgress.SingleBar; isMeasured: boolean } | undefined;

  function erase(): void {
    shown?.bar.stop();
    shown = undefined;
  }

  function draw(label: string, fraction?: number): void {
    const isMeasured = fraction !== undefined;
    const steps = Math.floor((fraction ?? 0) * STEPS);
    if (shown?.isMeasured === isMeasured) return shown.bar.update(steps, { label });
    erase();
    const format = isMeasured ? '{label} {bar} {percentage}%' : '{label}...';
    // With `linewrap` and a visible cursor the bar changes no setting that Ctrl-C could leave behind.
    const options = { format, barsize: BAR_WIDTH, clearOnComplete: true, linewrap: true };
    const { SingleBar, Presets } = cliProgress();
    shown = { bar: new SingleBar(options, Presets.shades_classic), isMeasured };
    shown.bar.start(STEPS, steps, { label });
  }

  return { draw, erase };
}
