import type { VNode } from 'preact';
import type { Rule } from '../../../gradebook/standing.js';
import type { ClassView } from '../view.js';
import type { Row } from './rows.js';
import { ruleText } from './rules.js';
import { Bar } from './summary.js';

interface Props {
  view: ClassView;
  rows: Row[];
  columns: number[];
}

export function GridHead({ view, rows, columns }: Props): VNode {
  const parts = columns.map((column) => partOf(view, column));
  const hasParts = view.hasFinal || parts.includes(undefined);
  const starts = parts.flatMap((_, at) => (startsPart(view, columns, at) ? at : []));
  const textOf = (part?: Rule): string =>
    part === undefined ? 'not counted' : view.hasFinal ? ruleText(part, view.rules) : '';
  return (
    <thead>
      {hasParts && (
        <tr class="parts">
          <td />
          <td colSpan={view.hasFinal ? 2 : 1} />
          {starts.map((start, index) => (
            <th
              scope="colgroup"
              class="start"
              colSpan={(starts[index + 1] ?? parts.length) - start}
            >
              <span>{textOf(parts[start])}</span>
            </th>
          ))}
        </tr>
      )}
      <tr>
        <th scope="col">Student</th>
        {view.hasFinal && <th scope="col">Result</th>}
        <th scope="col" class="points">
          Points
        </th>
        {columns.map((column, at) => (
          <Heading
            {...view.exercises[column]}
            isStart={starts.includes(at)}
            verdicts={rows.map((row) => row.scores[column].verdict)}
          />
        ))}
      </tr>
    </thead>
  );
}

export function startsPart(view: ClassView, columns: number[], at: number): boolean {
  return at === 0 || partOf(view, columns[at]) !== partOf(view, columns[at - 1]);
}

function partOf({ rules, exercises }: ClassView, column: number): Rule | undefined {
  return rules.find((rule) => rule.exercises.includes(exercises[column].name));
}

interface HeadingProps {
  name: string;
  title: string;
  isStart: boolean;
  verdicts: (string | undefined)[];
}

function Heading({ name, title, isStart, verdicts }: HeadingProps): VNode {
  const counts = ['pass', 'review', 'fail', 'missing'].map((kind) => ({
    kind,
    count: verdicts.filter((verdict = 'missing') => verdict === kind).length,
  }));
  const tally = counts.map(({ kind, count }) => `${count} ${kind}`).join(', ');
  return (
    <th scope="col" class={isStart ? 'exercise start' : 'exercise'} title={`${title}: ${tally}`}>
      <span class="name">{name}</span>
      <Bar counts={counts} />
    </th>
  );
}
