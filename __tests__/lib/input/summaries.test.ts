import { expect, test } from '@jest/globals';
import { run } from '../../support/run.js';
import { refuses } from '../../support/tables.js';

/** The numbers that count, where a slash ends a line. */
async function numbersIn(text, flags = '') {
  const stdin = text.replaceAll('/', '\n');
  const { stdout } = await run(`feet-to-yards --json ${flags}`.trim(), { stdin });
  const streamed = stdout.match(/(?<="feet":")[^"]+/g) ?? [];
  const whole = await run(`average --json ${flags}`.trim(), { stdin });
  expect(JSON.parse(whole.stdout).count).toBe(streamed.length);
  return streamed.join(' ');
}

test.each([
  ['Ann,80/Bob,90/AVG,85/Max,90/Min,80/Count,2', '80 90'],
  ['Ann,80/Bob,90/,/Max,90/Min,80', '80 90'],
  ['Ann,80/Bob,90/Max,90/Average,85', '80 90'],
  ['Ann,80/Bob,90/Mean,85/,/Mode,80/Range,10/SD,7.07/N,2', '80 90'],
  ['Ann,80/Bob,90/Count,2', '80 90'],
  ['Ann,80/Bob,90/Summe,170', '80 90'],
  ['Ann,80/Bob,90/合计,170', '80 90'],
  ['Ann,80/Bob,90/Total due,170', '80 90'],
  ['Ann,80/Bob,90/Cy,70/,240', '80 90 70'],
  ['Ann,80/Bob,90/Cy,71/,241/,80.33', '80 90 71'],
  ['Ann,80/Bob,90/Cy,71/,80.3', '80 90 71'],
  ['Ann,1/Bob,2/,3/Cy,4/Di,5/,9/,12', '1 2 4 5'],
  ['Ann,"$1,200.50"/Bob,$100/,"$1,300.50"', '1200.5 100'],
  ['Ann,"1,5"/Bob,"2,25"/,"3,75"', '1.5 2.25'],
])('leaves out the summaries of %s', async (rows, numbers) => {
  expect(await numbersIn(`name,v/${rows}`, '--column v')).toBe(numbers);
});

test.each([
  ['Ann,80/Max,90/Bob,70', '80 90 70'],
  ['Ann,80/Bob,90/Max,90', '80 90 90'],
  ['Ann,80/Bob,90/Max,90/Average,86.67', '80 90 90'],
  ['Ann,80/Bob,90/Max,90/Median,90', '80 90 90'],
  ['Ann,80/Bob,90/Max,70/Min,85/Total,325/Max,90', '80 90 70 85'],
  ['Ann,80/Bob,90/Subtotal,170/Max,90/Cy,70/Subtotal,160', '80 90 90 70'],
  ['Ann,80/Bob,90/Subtotal,170/Max,95/Subtotal,95', '80 90 95'],
  ['Ann,80/Bob,90/Average,85/Max,70', '80 90 70'],
  ['Ann,80/Max,80/Min,80/Bob,70', '80 80 80 70'],
  ['High,9/Low,2/High,9/Low,2', '9 2 9 2'],
  ['Y,5/Y,7/N,2', '5 7 2'],
  ['Art,4/Music,6/Media,5/Sport,9', '4 6 5 9'],
  ['Ann,10/Bob,20/Cy,30', '10 20 30'],
  ['Ann,80/Bob,90/,60', '80 90 60'],
  ['A,1/,2/B,3/,6', '1 2 3 6'],
  ['Ann,80/Suma,90/Low,70/Best,60', '80 90 70 60'],
])('counts the pupils of %s', async (rows, numbers) => {
  expect(await numbersIn(`name,v/${rows}`, '--column v')).toBe(numbers);
});

test.each([
  ['v,name/80,Ann/90,Bob/170,Total', 'v', '80 90'],
  ['id,name,v/1,Ann,80/2,Bob,90/3,Total,170', 'v', '80 90'],
  ['id,rating,v/1,Good,80/2,Average,70', 'v', '80 70'],
  ['last,first,v/Lee,Ann,80/Sum,Kim,70', 'v', '80 70'],
  ['Name,2023,2024/Ann,80,1/Bob,90,2', '2', '80 90'],
])('reads %s', async (rows, column, numbers) => {
  expect(await numbersIn(rows, `--column ${column}`)).toBe(numbers);
});

test.each([',750', '合计,750', 'Max,2.5\nMin,2.5\nCount,300'])(
  'a long table loses its %j too',
  async (foot) => {
    const stdin = `name,v\n${'Ann,2.5\n'.repeat(300)}${foot}\n`;
    const { stdout } = await run('average --json --column v', { stdin });
    expect(JSON.parse(stdout)).toMatchObject({ count: 300, mean: '2.5' });
  },
);

test('a last row that has a name and is the sum counts, with a note', async () => {
  const { stdout, stderr } = await run('average --column v', { stdin: 'a,v\nA,1\nB,2\nC,3\nD,6' });
  expect([stdout, stderr]).toEqual([
    expect.stringContaining('mean: 3\n'),
    expect.stringContaining('counted line 5'),
  ]);
});

test.each([
  ['(10.00)/6.00', '', '-2'],
  ['(10)/6', '', '-2'],
  ['6/7/8/(1)', '', '5'],
  ['6 (10) 1', '', '-1'],
  ['(1,200.50)/0.5', '', '-600'],
  ['(1,200)/200', '--comma thousands', '-500'],
  ['($10.00)/$ -/$(2.00)', '', '-4'],
  ['"($1,200.00)"/$200', '', '-500'],
  ['(7)', '', '7'],
  ['(10,20)/(30,40)', '', '25'],
  ['Ann,(20)/Bob,80', '--column 2', '30'],
  ['a,v/A,$80.00/B,($20.00)/,$60.00', '--column v', '30'],
  ['a;v/A;(1.200,50 €)/B;0,50 €', '--column v', '-600'],
  ['a,v/A,(5%)/B,7%', '--column v', '1'],
])('the brackets in %s %s give a mean of %s', async (text, flags, mean) => {
  const { stdout } = await run(`average ${flags}`.trim(), { stdin: text.replaceAll('/', '\n') });
  expect(stdout.split('\n')[0]).toBe(`mean: ${mean}`);
});

test('a Max under a summary that is higher than all is refused', async () => {
  const stdin = 'a,v\nA,80\nB,90\nAverage,85\nMax,100';
  expect(await run('average --column v', { stdin })).toEqual({
    stdout: '',
    stderr: expect.stringContaining('line 5: "Max,100" stands under a summary'),
    code: 2,
  });
});

test.each([
  ['1. 80/2. 90.5/3. NA/4. 70', '80 90.5 70'],
  ['1. 2. 3./4. 5.', '1 2 3 4 5'],
  ['Quiz: 1/80/90', '80 90'],
])('the list %s has the numbers %s', async (text, numbers) => {
  expect(await numbersIn(text)).toBe(numbers);
});

test.each([
  ['average', 'Scores: 80 90 70\n60 50', '"Scores:" is not a number'],
  ['average --column 2', 'name,v\nAnn,absent\nBob,80', '"absent" is not a number'],
])('%s does not skip the data in %j as a title', async (command, stdin, cause) => {
  expect(await run(command, { stdin })).toEqual({
    stdout: '',
    stderr: expect.stringContaining(cause),
    code: 2,
  });
});

refuses([
  ['average', '(1,200)\n(1,300)\n5\n6', 'line 1: "(1,200)" could be a list or one negative'],
  ['average', '5\n6\n7\n(10,50)', 'line 4: "(10,50)" could be a list or one negative'],
]);
