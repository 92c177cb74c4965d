/** Turns what a teacher might or might not mind into questions, unless exercise.yaml has the reply. */
import { inputKey } from '../core/case.js';
import { covered } from '../core/check.js';
import { type Finding, isRight, RIGHT } from '../core/finding.js';
import type { Run } from '../core/run.js';
import type { Judge } from '../engine/session.js';
import type { Plan, Topic } from '../exercise/plan.js';
import type { FindingCode } from '../wording/index.js';
import { plural } from '../../text.js';

const TOPIC_OF: Partial<Record<FindingCode, Topic>> = {
  'other-decimals': 'decimals',
  rounded: 'decimals',
  'near-miss': 'decimals',
  'other-order': 'order',
  'other-spaces': 'spacing',
  'other-spacing': 'spacing',
  'other-case': 'capitals',
  'other-words': 'words',
  'other-lines': 'other-lines',
  'unread-input': 'unread-input',
  'other-draws': 'draws',
};

/** Any other topic that shows only on a grown case is more likely a fault on that case. */
const HABITS: Topic[] = ['decimals', 'order', 'words'];

/** Whether the answer itself is right, though its manner may be a question. */
export function isRightInSubstance(finding: Finding): boolean {
  return isRight(finding) || finding.code in TOPIC_OF;
}

export function withQuestions(judge: Judge, { replies }: Plan): Judge {
  return async function* (session) {
    const raised = new Set<Topic>();
    const counted = new Set<Run | undefined>();
    let agreed = 0;
    for await (const check of judge(session)) {
      const { finding, run, case: tried } = check;
      const isGrown = tried?.traits !== undefined;
      const found = TOPIC_OF[finding.code];
      const isHabit = found && (!isGrown || HABITS.includes(found) || raised.has(found));
      const topic = isHabit ? found : undefined;
      if (topic === undefined) {
        counted.add(run);
        if (!isGrown) yield check;
        else if (isRight(finding)) agreed++;
        else yield { ...check, isEdge: true, question: inputKey(tried) };
        continue;
      }
      if (!isGrown && !counted.has(run)) yield { ...check, finding: RIGHT };
      counted.add(run);
      const isRaised = raised.has(topic);
      raised.add(topic);
      if (isRaised || replies[topic] === 'does not count') continue;
      // A topic is one question, whatever case shows it.
      const shown = { ...check, isEdge: true, case: tried && { ...tried, traits: undefined } };
      yield replies[topic] === 'counts'
        ? { ...shown, finding: { ...finding, verdict: 'fail' } }
        : { ...shown, question: topic };
    }
    if (agreed > 0)
      yield covered(`the model's answer to ${plural(agreed, 'case')} grown from those`);
  };
}
