/** What Check found, in the words of `pyfinal grade`. */
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Fact } from '../../reports/feedback.js';
import { Screen } from '../../reports/pages/program.js';
import type { Task } from '../contents.js';
import type { Findings } from './findings.js';
import { Icon } from './icons.js';

const HEADINGS = { pass: 'Pass', fail: 'Not yet', review: 'Check cannot tell' };

interface Props {
  task: Task;
  findings: Findings;
  /** Whether the program has been changed since. */
  isStale: boolean;
  onSteps?: () => void;
  onDownload: () => void;
  onPrint: () => void;
}

export function Result({ task, findings, isStale, onSteps, onDownload, onPrint }: Props): VNode {
  const { verdict, sentence, facts, hints, checked, remarks, runs } = findings;
  const [hintsShown, setHintsShown] = useState(0);
  const hasMore = hintsShown < hints.length;
  const result = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (hintsShown > 0)
      result.current?.querySelector('.hints')?.scrollIntoView({ block: 'nearest' });
  }, [hintsShown]);
  // A long run opens at its fault.
  useLayoutEffect(() => {
    const marked = result.current?.querySelector<HTMLElement>('.marked');
    marked?.parentElement?.scrollTo(0, marked.offsetTop - marked.offsetHeight);
  }, []);

  const isPass = verdict === 'pass';
  return (
    <div class={`result ${verdict}`} ref={result}>
      <div class="verdict">
        <h3>
          <span class="sign">
            <Icon of={verdict} />
          </span>
          {HEADINGS[verdict]}
          {isStale && <span class="stale">Changed since. Check it again.</span>}
        </h3>
        {hints.length > 0 && (
          <button aria-disabled={!hasMore} onClick={() => hasMore && setHintsShown(hintsShown + 1)}>
            <Icon of="hint" />
            {hintsShown === 0 ? 'Show a hint' : hasMore ? 'Next hint' : 'No more hints'}
          </button>
        )}
        {onSteps && (
          <button onClick={onSteps}>
            <Icon of="steps" /> Step through it
          </button>
        )}
        {isPass && !isStale && (
          <button onClick={onDownload}>
            <Icon of="download" /> Download to hand in
          </button>
        )}
        {runs.length > 0 && (
          <button class="quiet" onClick={onPrint}>
            <Icon of="print" /> <span class="label">Print runs</span>
          </button>
        )}
      </div>
      <div class="words">
        <p class="sentence">{sentence}</p>
        {verdict === 'review' && <p class="muted">This is not a fail: your teacher will decide.</p>}
        {isPass && task.isTeachers && (
          <p class="muted">Your teacher's grading tries more cases than this page does.</p>
        )}
        <Facts facts={facts} />
        {checked.length > 0 && (
          <ul class="checked" aria-label="What was checked">
            {checked.map((check) => (
              <li>
                <Icon of="pass" /> {check}
              </li>
            ))}
          </ul>
        )}
        {remarks.map((remark) => (
          <p class="remark">{remark}</p>
        ))}
        <div aria-live="polite" class="hints">
          <Facts facts={hints.slice(0, hintsShown)} />
        </div>
      </div>
      {!isPass && runs.at(0)?.lines.length ? <Screen {...runs[0]} /> : null}
    </div>
  );
}

function Facts({ facts }: { facts: Fact[] }): VNode | null {
  if (facts.length === 0) return null;
  return (
    <dl>
      {facts.map(([label, text]) => (
        <div data-fact={label}>
          <dt>{label}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}
