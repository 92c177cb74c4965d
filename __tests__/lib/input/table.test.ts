import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { namesSummary, SUMMARY_CLUE } from '../../../src/lib/input/summary-labels.js';
import { average } from '../../../src/lib/index.js';
import { holds } from '../../support/property.js';
import { run } from '../../support/run.js';
import { refuses } from '../../support/tables.js';

test.each([
  ['kg', 'id;kg\na;1,250\nb;2,375\nc;3,125', '2.25', '--comma thousands'],
  ['kg --comma thousands', 'id;kg\na;1,250\nb;2,375\nc;3,125', '2250', ''],
  ['kg', 'id;kg\na;1,200.50\nb;1,000', '1100.25', ''],
  ['kg', 'kg\th\n1,250\t1,5\n2,750\t7', '2', '--comma thousands'],
  ['kg', 'id;kg\na;1.250\nb;1.500,25', '1375.125', ''],
  ['kg', 'id;kg\na;1.250\nb;2,5', '626.25', '"1.250" as a thousands mark'],
  ['kg', 'id;kg\na;1.250\nb;2.750', '2', '--comma decimal'],
  ['kg', 'h;kg\n1.5;1.250\n2;2.750', '2', ''],
  ['kg --comma decimal', 'id;kg\na;1.250\nb;2.750', '2000', 'thousands mark'],
  ['kg', 'id;kg\na;1 250,5\nb;3', '626.75', '"1 250,5" as one number'],
  ['1 --comma decimal', 'Mark\n8,5\n9,5\n7,5', '8.5', '"Mark"'],
  ['1 --comma thousands', '1,500\n2,500', '2000', ''],
  ['1 --comma separator', 'Marks\n8,5\n9,5', '8.5', '"Marks"'],
  ['1', '8,5\n9,5', '8.5', 'two cells'],
  ['1', 'a,b\n1\n2,3', '1.5', '"a,b"'],
  ['2 --comma decimal', 'a,"8,5"\nb,9', '8.75', 'no header'],
  ['b', 'sep=|\na|b\n1|2,5', '2.5', ''],
  ['b', 'a;x,b\n1,2', '2', ''],
  ['qty', '"Name", "Qty"\n"Lee, A", "345"\n"Chan, B", "355"', '350', ''],
  ['v', '"Maths" results\nid,v\n1,4', '4', 'Maths'],
  ['v', 'id,name,v\n1,A,80\n2,B,90\n,Total,170', '85', '",Total,170"'],
  ['v', 'name,v\nA,80\nTotal,80\nClass average,80', '80', '"Class average,80"'],
  ['v', 'name,v\nA,85\nB,NA\nC,-\nD,EX\nE,90', '87.5', '"EX"'],
  ['v', 'name,v\nA,$5.50\nB,"$1,200.00"\nC,-$5.50', '400', '"$"'],
  ['2', 'name;v\nA;5,50 €\nB;1.200,50 €', '603', '"€"'],
  ['v', 'name,v\nA,85%\nB,\nC,90%', '87.5', '"%"'],
])('average --column %s < %j is %s', async (flags, stdin, mean, note) => {
  const { stdout, stderr } = await run(`average --column ${flags}`, { stdin });
  expect(stdout.split('\n')[0]).toBe(`mean: ${mean}`);
  expect(stderr).toEqual(note && expect.stringContaining(note));
});

refuses([
  ['average --column v', 'v,note\n1,ok\n2,"late\n3,ok\n4,"fine"\n', 'line 3: "2,"late\\n3,ok'],
  ['average --column v', 'v,note\n1,ok\n2,"late\n3,ok\n', 'line 3'],
  ['average --column v', 'a,v\nA,85%\nB,0.9', 'line 3: "0.9" and "85%" differ'],
  ['average --column v', 'a,v\nA,$5\nB,€5', 'differ in their signs'],
  ['average --column v', 'a,v\nA,85%\nB,absent', '"absent" is not a number'],
  ['average --column v --comma decimal', 'a;v\nA;1.5\nB;1.500,25', 'the point groups thousands'],
  ['average --column 1', 'Mark\n8,5\n9,5', 'line 2: "8,5" could be two cells or one number'],
  ['average --column 2 --comma decimal', 'A,8,5', 'no column "2"'],
  ['average --column v', 'a,v\n', 'no numbers'],
]);

test('the header gives the width of a table whose column is picked by position', async () => {
  const { stderr, code } = await run('average --column 2', { stdin: 'name,v\nA,8,5\nB,9,5' });
  expect([stderr, code]).toEqual([expect.stringContaining('has 3 cells'), 2]);
});

describe('a command that answers as it reads', () => {
  test('holds a cell to the marks above it', async () => {
    const stdin = 'a\tft\nx\t1,5\ny\t3,000\n';
    expect((await run('feet-to-yards --column ft', { stdin })).stdout).toBe('0.5\n1\n');
  });

  test.each(['3,000\ny\t1,5', '3.000\ny\t1.500,25'])('owns up to %j', async (cells) => {
    const stdin = `a\tft\nx\t${cells}\n`;
    const { stderr, code } = await run('feet-to-yards --column ft', { stdin });
    expect(stderr).toMatch(/line 3: .* shows that "3.000" was misread: say which with --comma/);
    expect(code).toBe(2);
  });

  test('notes a list whose commas change their meaning', async () => {
    const { stderr } = await run('feet-to-yards', { stdin: '1,5 4,5\n3,000 6,000' });
    expect(stderr).toContain('the commas on line 2');
  });
});

// prettier-ignore
test.each([
  'Total', 'TOTALS:', 'Sub-total', 'Grand total', 'Sum', 'Class average', 'Year 9 avg.', 'Mean',
  'Average (all)', 'Median score', 'Points Possible', 'Max points', 'Class min', 'Minimum',
  'Highest', 'Lowest mark', 'Std. dev.', 'Standard deviation',
])('%s names a summary', (name) => {
  expect(namesSummary(name)).toBe(true);
  expect(name).toMatch(new RegExp(SUMMARY_CLUE, 'i'));
});

test.each(['Max', 'Min', 'Kim Sum', 'Max Power', 'Sam Mean', 'Totally', 'Dev', 'Average Joe'])(
  '%s does not',
  (name) => expect(namesSummary(name)).toBe(false),
);

const NUMBER = fc.record({
  minus: fc.constantFrom('', '', '', '-'),
  whole: fc.oneof(fc.nat(999), fc.nat(999_999), fc.nat(99_999_999)).map(String),
  part: fc.constantFrom('', '', '5', '25', '250', '125', '0625'),
});
const STYLE = fc.record({
  delimiter: fc.constantFrom(',', ';', '\t'),
  marks: fc.constantFrom('.', '.,', '. ', ',', ',.', ', ', ',\u00a0'),
  sign: fc.constantFrom('#', '#', '#%', '$#', '# €'),
  quotes: fc.constantFrom('needed', 'all', 'spaced'),
  above: fc.constantFrom('', 'Quiz 1\n', 'Quiz 1, autumn\n\n'),
  extras: fc.subarray([
    ['A', 'NA'],
    ['B', ''],
    ['C', '-'],
    ['Class average', '77'],
  ]),
  column: fc.constantFrom('value', '2'),
  lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
  zeros: fc.constantFrom(0, 0, 120),
});

function written(numbers, { delimiter, marks, sign, quotes, above, extras, lineEnd }) {
  const [decimal, group = ''] = marks;
  const text = ({ minus, whole, part }) =>
    minus + whole.replace(/\B(?=(\d{3})+$)/g, group) + (part && decimal + part);
  const rows = numbers.map((number, at) => [`Lee, ${at}`, sign.replace('#', () => text(number))]);
  const quoted = (cell) => (quotes !== 'needed' || cell.includes(delimiter) ? `"${cell}"` : cell);
  const cut = quotes === 'spaced' ? `${delimiter} ` : delimiter;
  const all = [['name', 'value'], ...rows.slice(0, -1), ...extras, ...rows.slice(-1)];
  return (above + all.map((row) => row.map(quoted).join(cut)).join('\n')).replaceAll('\n', lineEnd);
}

/** Where every marked number is like 1.250 or 1,250, only the writer knows what is meant. */
function isOpen(numbers, { marks }) {
  const isMarked = ({ whole, part }) => part !== '' || (whole.length > 3 && /^.[.,]$/.test(marks));
  const looksGrouped = ({ whole, part }) =>
    part === '' ? whole.length <= 6 : part.length === 3 && whole.length <= 3 && whole !== '0';
  return numbers.some(isMarked) && numbers.filter(isMarked).every(looksGrouped);
}

test('numbers written as a table in any style give the clean answer', () =>
  holds(
    fc.asyncProperty(
      fc.array(NUMBER, { minLength: 1, maxLength: 5 }),
      STYLE,
      async (few, style) => {
        // The zeros put the others below the top rows, where the quick path reads.
        const numbers = [...Array(style.zeros).fill({ minus: '', whole: '0', part: '' }), ...few];
        const clean = numbers.map(({ minus, whole, part }) => `${minus}${whole}.${part}`);
        const stdin = written(numbers, style);
        const flag = `--comma ${style.marks[0] === ',' ? 'decimal' : 'thousands'}`;
        const read = (command) => run(`${command} --json --column ${style.column}`, { stdin });

        expect(JSON.parse((await read(`average ${flag}`)).stdout)).toEqual(average(clean));
        if (isOpen(numbers, style)) return;

        const whole = await read('average');
        if (whole.code === 0) expect(JSON.parse(whole.stdout)).toEqual(average(clean));
        else
          expect(whole).toEqual({
            stdout: '',
            stderr: expect.stringContaining('--comma'),
            code: 2,
          });

        const { stdout, stderr, code } = await read('feet-to-yards');
        const feet = stdout.match(/(?<="feet":")[^"]+/g) ?? [];
        if (code === 0)
          expect(feet.map((text) => Number(text) + 0)).toEqual(
            clean.map((text) => Number(text) + 0),
          );
        else expect(stderr).toContain('--comma');
      },
    ),
    300,
  ));

test.each(['letters', 'average', '6'])('%s notes an argument that is a file', async (command) => {
  expect((await run([command, 'package.json'])).stderr).toContain('use < package.json');
  expect((await run([command, 'docs'])).stderr).not.toContain('note');
});
