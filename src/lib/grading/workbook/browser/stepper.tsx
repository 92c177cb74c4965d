/** Goes through a run line by line, forwards and back. */
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { plural, withCommas } from '../../../text.js';
import { screensOf, withoutColours } from '../../core/output.js';
import type { Piece } from '../../core/result.js';
import type { Run, Step } from '../../core/run.js';
import { visible } from '../../reports/pages/program-view.js';
import { Icon } from './icons.js';
import { Output, troubleWith } from './output.js';

const LONGEST_SHOWN = 10_000;

interface Props {
  run: Run;
  at: number;
  onMove: (at: number) => void;
}

export function Stepper({ run, at, onMove }: Props): VNode {
  const { steps, ending } = run;
  const slider = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => slider.current?.focus({ preventScroll: true }), [run]);
  const trouble = troubleWith(ending);
  if (steps.length === 0) return <p class="idle">No line of your program was run. {trouble}</p>;

  const last = steps.length - 1;
  const step = steps[at];
  const move = (label: string, icon: 'first' | 'back' | 'forward' | 'last', to: number): VNode => {
    const target = Math.min(Math.max(to, 0), last);
    return (
      <button
        aria-label={label}
        title={label}
        aria-disabled={target === at}
        onClick={() => onMove(target)}
      >
        <Icon of={icon} />
      </button>
    );
  };
  const position = `Step ${withCommas(at + 1)} of ${withCommas(steps.length)}`;
  return (
    <div class="stepper">
      <div class="controls">
        {move('First step', 'first', 0)}
        {move('Step back', 'back', at - 1)}
        {move('Step forward', 'forward', at + 1)}
        {move('Last step', 'last', last)}
        <input
          ref={slider}
          type="range"
          aria-label="Step"
          aria-valuetext={`${position}, line ${step.location.line}: ${step.location.text}`}
          max={last}
          value={at}
          onInput={({ currentTarget }) => onMove(currentTarget.valueAsNumber)}
        />
        <span class="position">{position}</span>
      </div>
      <Bounds run={run} />
      <div class="moment">
        <section aria-labelledby="variables">
          <h3 id="variables">Variables</h3>
          <Variables step={step} before={steps[at - 1]} />
        </section>
        <section aria-labelledby="so-far">
          <h3 id="so-far">Output so far</h3>
          <Output label="Output" pieces={piecesUntil(run, step)}>
            {at === last && trouble && <p class="error">{trouble}</p>}
          </Output>
        </section>
      </div>
    </div>
  );
}

/** What to write beside the line of a step. */
export function noteOf({ steps, ending, isTraceCut }: Run, at: number): string {
  if (at < steps.length - 1) return 'runs next';
  if (ending.kind === 'crash') return 'crashed here';
  if (ending.kind === 'done') return 'ended here';
  return isTraceCut ? 'still running' : 'stopped here';
}

function Bounds({ run: { steps, isTraceCut } }: { run: Run }): VNode | null {
  const [{ turn }] = steps;
  if (turn === 0 && !isTraceCut) return null;
  return (
    <p class="bounds">
      This run is long.
      {turn > 0 && ` The steps begin after ${plural(turn, 'line')} of input.`}
      {isTraceCut && ' Its later steps are left out, except for the last.'}
    </p>
  );
}

function Variables({ step, before }: { step: Step; before?: Step }): VNode {
  const earlier = new Map(before?.variables.map(({ name, value }) => [name, value]));
  return (
    <div class="variables" tabIndex={0}>
      {step.variables.length === 0 && <p class="muted">None here yet.</p>}
      <dl>
        {step.variables.map(({ name, value }) => (
          <div class={before && earlier.get(name) !== value ? 'changed' : undefined}>
            <dt>{visible(name)}</dt>
            <dd>{visible(value)}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

function piecesUntil(run: Run, { printed, turn }: Step): Piece[] {
  const pieces: Piece[] = [];
  let end = 0;
  for (const [index, screen] of screensOf(run)
    .slice(0, turn + 1)
    .entries()) {
    const text = screen.slice(0, printed - end);
    end += screen.length;
    if (end < printed - LONGEST_SHOWN) continue;
    pieces.push({ kind: 'output', text: withoutColours(text.slice(-LONGEST_SHOWN)) });
    if (index < turn) pieces.push({ kind: 'typed', text: `${run.turns[index].line ?? ''}\n` });
  }
  return pieces;
}
