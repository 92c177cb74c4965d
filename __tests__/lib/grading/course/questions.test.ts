import { expect, test } from '@jest/globals';
import { settleClass } from '../../../../src/lib/grading/gradebook/questions.js';

const TRAITS = { 'f([])': ['empty'], 'f(())': ['empty'] };

function resultOf(student, ...ids) {
  const differences = ids.map((id) => ({
    id,
    input: id,
    traits: TRAITS[id] ?? [],
    finding: { verdict: 'fail', code: 'wrong-value' },
    evidence: { verdict: 'fail', typed: [], screen: [], expected: '0', got: student[0] },
  }));
  const cases = [{ verdict: 'pass', isEdge: false }];
  return { student, exercise: 'f', verdict: 'review', cases, checked: ['f'], differences };
}

const CLASS = [
  resultOf('ann', 'f([])', 'f(())'),
  resultOf('abe', 'f([])', 'f([1])'),
  resultOf('bob', 'f([])'),
  resultOf('cy', 'f([2])'),
];
const verdictsOf = ({ results }) => results.map(({ verdict }) => verdict).join(' ');

test('a class gets as few questions as cover it, each in the same words for all who wait', () => {
  const { results, questions } = settleClass(CLASS, {});
  const text = 'f([]): yours gives 0, and 3 programs give something else. Does this case count?';
  expect(questions).toMatchObject([
    {
      id: 'f([])',
      text,
      count: 3,
      answers: [
        { answer: 'a', count: 2 },
        { answer: 'b', count: 1 },
      ],
    },
    { id: 'f([2])', count: 1 },
  ]);
  expect(results.map(({ question }) => question)).toEqual([text, text, text, questions[1].text]);
});

test('a case that counts is a failed edge', () => {
  const settled = settleClass(CLASS, { f: { 'f([])': 'counts' } });
  expect(verdictsOf(settled)).toBe('fail fail fail review');
  expect(settled.results[2]).toMatchObject({
    finding: { code: 'wrong-value' },
    evidence: { got: 'b' },
    cases: [{ isEdge: false }, { verdict: 'fail', isEdge: true }],
    checked: [],
  });
  expect(settled.results[2].question).toBeUndefined();
});

test('a case that does not count is dropped with those like it, and the next is asked', () => {
  const settled = settleClass(CLASS, { f: { 'f([])': 'does not count' } });
  expect(verdictsOf(settled)).toBe('pass review pass review');
  expect(settled.questions.map(({ id }) => id)).toEqual(['f([1])', 'f([2])']);
});

test('there are twelve at most, and none for a program that the teacher has marked', () => {
  const many = Array.from({ length: 15 }, (_, at) => resultOf(`s${at}`, `f([${at}])`));
  expect(settleClass(many, {}).questions).toHaveLength(12);
  expect(verdictsOf(settleClass(many, {}))).not.toMatch(/pass|fail/);
  expect(settleClass(CLASS, {}, ({ student }) => student === 'cy').questions).toHaveLength(1);
});
