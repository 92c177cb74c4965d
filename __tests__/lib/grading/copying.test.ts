import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { DISGUISES } from '../../../bench/copying/disguises.js';
import { alikeTo, findAlike } from '../../../src/lib/grading/copying/pairs.js';
import { compareChanged } from '../../../src/lib/grading/results/saved-likenesses.js';
import { seededRandom } from '../../../src/lib/random.js';

const solution = (name) => readFileSync(`exercises/${name}/solution.py`, 'utf8');
const program = (student, text, exercise = 'lab') => ({
  student,
  exercise,
  files: [{ name: 'main.py', text }],
});
const pairsIn = (...programs) => findAlike(programs).map(({ students }) => students.join(' '));

/** Programs that have nothing to do with each other. */
const OTHERS = ['age', 'dmv', 'guess', 'letters', 'prime', 'yatzee'].map((name) =>
  program(name, solution(name)),
);
const AVERAGE = solution('average');

test.each(Object.keys(DISGUISES))('finds a copy: %s', (name) => {
  const copy = DISGUISES[name](solution('deal'), seededRandom(1));
  expect(copy).not.toBe(solution('deal'));
  expect(pairsIn(program('bo', copy), ...OTHERS, program('al', solution('deal')))).toEqual([
    'al bo',
  ]);
});

test('a regrade compares again only the exercise that changed, and finds the same as a first one', () => {
  const handedIn = (student, name, source) => ({
    student,
    exercise: { name },
    program: [{ name: 'main.py', bytes: Buffer.from(solution(source)) }],
  });
  const copies = [handedIn('al', 'deal', 'deal'), handedIn('bo', 'deal', 'deal')];
  const first = compareChanged([
    ...copies,
    handedIn('al', 'lab', 'guess'),
    handedIn('cy', 'lab', 'age'),
  ]);
  const later = [handedIn('cy', 'lab', 'guess'), handedIn('al', 'lab', 'guess'), ...copies];
  const saved = JSON.parse(JSON.stringify(first.likenesses));
  const again = compareChanged(later, saved);
  expect(again.alike.map(({ students }) => students.join()).sort()).toEqual(['al,bo', 'al,cy']);
  expect(again).toEqual(compareChanged(later));
  expect(Object.keys(saved).filter((key) => again.likenesses[key] === saved[key])).toHaveLength(1);
});

test('the model answers are not like each other', () => {
  const names = readdirSync('exercises').filter((name) => !name.includes('.'));
  expect(pairsIn(...names.map((name) => program(name, solution(name))))).toEqual([]);
});

test('gives the lines that are shared, in the file that has them', () => {
  const shared = `def mean(xs):
    total = 0
    for i in range(len(xs)):
        total = total + xs[i] * 1.0
    if total != 0 and len(xs) > 0:
        return round(total / len(xs), 3)
    return None
`;
  const bo = program('bo', 'import sums\n');
  bo.files.push({ name: 'sums.py', text: `# Mine\n\n${shared}` });
  const pairs = findAlike([bo, program('al', `${shared}\nprint(mean([1]))\n`)]);
  const sides = [
    { place: 1, lines: [[[1, 7]]] },
    { place: 0, lines: [[], [[3, 9]]] },
  ];
  expect(pairs).toEqual([{ students: ['al', 'bo'], matches: [{ exercise: 'lab', sides }] }]);
  expect([0, 1, 2].map((place) => alikeTo(pairs, place))).toEqual([['al'], ['bo'], []]);
});

test('a short answer is alike by nature', () => {
  const text = 'word = input("Enter a word: ")\nbackwards = word[::-1]\nprint(backwards)\n';
  expect(pairsIn(program('al', text), program('bo', text))).toEqual([]);
});

test('likeness that is too slight in one exercise adds up over several', () => {
  const text = `n = int(input())
out = 1
while n > 0:
    out = out * n
    n -= 1
`;
  const both = (exercise) => ['al', 'bo'].map((student) => program(student, text, exercise));
  expect(pairsIn(...both('a'))).toEqual([]);
  expect(pairsIn(...['a', 'b', 'c'].flatMap(both))).toEqual(['al bo']);
});

test('code that most of the class has was given to them', () => {
  const given = OTHERS.map(({ student }, n) => program(student, `${AVERAGE}\nprint(${n})\n`));
  expect(pairsIn(...given)).toEqual([]);
  expect(pairsIn(...given.slice(0, 2), ...OTHERS.slice(2))).toEqual(['age dmv']);
});

test("a starter file's statement does not count, even if only two kept it", () => {
  const lines = Array.from({ length: 60 }, (_, n) => `This is sentence ${n} of the task.`);
  const text = `"""${lines.join('\n')}\n"""\nprint(input()[::-1])\n`;
  expect(pairsIn(program('al', text), program('bo', text), ...OTHERS)).toEqual([]);
});

test("a student's own files are not a pair, and nor are programs for two exercises", () => {
  expect(pairsIn(program('al', AVERAGE), program('al', AVERAGE))).toEqual([]);
  expect(pairsIn(program('al', AVERAGE, 'a'), program('bo', AVERAGE, 'b'))).toEqual([]);
});

test('text that is no Python does not stop the search', () => {
  const odd = ['', '('.repeat(200_000), '\0\ufffd"""', 'x = [\n'.repeat(5000)];
  const programs = odd.map((text, n) => program(`odd ${n}`, text));
  expect(pairsIn(...programs, program('al', AVERAGE), program('bo', AVERAGE))).toEqual(['al bo']);
});
