/** The parts that both pages show of a program. */
import type { VNode } from 'preact';
import type { ScreenLine } from '../../core/result.js';
import type { Final } from '../../gradebook/standing.js';
import type { Verdict } from '../../core/finding.js';
import { gapText } from '../feedback.js';
import { Source } from './source.js';
import type { ProgramView, RunView } from './view.js';

/** Nothing is told by colour alone. */
export const SIGNS = { pass: '✓', fail: '✗', review: '?', undecided: '?', missing: '–' };

/** The other facts are code or output, and keep their layout. */
const IN_PROSE = ['likely cause', 'that means'];

export function Badge({ of }: { of: Verdict | Final | 'missing' }): VNode {
  return (
    <span class={`badge ${of}`}>
      <span aria-hidden="true">{SIGNS[of]} </span>
      {of === 'missing' ? 'not handed in' : of}
    </span>
  );
}

export function Findings({ program }: { program: ProgramView }): VNode {
  const { sentence, facts, checked, remarks } = program;
  return (
    <div class="findings">
      <p class="sentence">{sentence}</p>
      {facts.length > 0 && (
        <dl>
          {facts.map(([label, text]) => (
            <div class={IN_PROSE.includes(label) ? 'cause' : undefined}>
              <dt>{label}</dt>
              <dd class={text.includes('\n') ? 'block' : undefined}>{text}</dd>
            </div>
          ))}
        </dl>
      )}
      {checked.length > 0 && (
        <ul class="checked" aria-label="What was checked">
          {checked.map((check) => (
            <li>{check}</li>
          ))}
        </ul>
      )}
      {remarks.map((remark) => (
        <p class="remark">{remark}</p>
      ))}
    </div>
  );
}

export function SideBySide({ program }: { program: ProgramView }): VNode {
  return (
    <div class="side-by-side">
      <div class="side">
        {program.files.map((file) => (
          <Source {...file} />
        ))}
      </div>
      <div class="side runs">
        {program.runs.map((run) => (
          <Screen {...run} />
        ))}
      </div>
    </div>
  );
}

/** A run as IDLE shows it: the program's words in blue, and the typing in place. */
export function Screen({ caption, lines, meaning }: RunView): VNode {
  return (
    <figure class="pane screen">
      <figcaption>
        {caption}
        {meaning && <span class="at-fault">{meaning}</span>}
      </figcaption>
      <pre tabIndex={0} style={`--columns:${widthOf(lines)}`}>
        {lines.map((line) =>
          'pieces' in line ? (
            <span class={line.isMarked ? 'line marked' : 'line'}>
              {line.pieces.map(({ kind, text }) => (
                <span class={kind}>{text}</span>
              ))}
              {'\n'}
            </span>
          ) : (
            <span class="line gap">{`${gapText(line)}\n`}</span>
          ),
        )}
      </pre>
    </figure>
  );
}

/** The width of the widest line that is drawn and not written, such as a row of a board. */
function widthOf(lines: ScreenLine[]): number {
  const texts = lines.map((line) => ('pieces' in line ? (line.pieces.at(0)?.text ?? '') : ''));
  return Math.max(
    1,
    ...texts.filter((text) => !/\p{L}{3}/u.test(text)).map(({ length }) => length),
  );
}
