import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import Papa from 'papaparse';
import { withCells } from '../../../src/lib/input/csv-edit.js';
import { readCsv } from '../../../src/lib/input/csv.js';

const cellsOf = (text) => readCsv(text).rows.map(({ cells }) => cells.join('|'));

test.each([
  ['a,b\n1,2', ['a|b', '1|2']],
  ['\ufeff"a";b\r\n1,5;2\r\n', ['a|b', '1,5|2']],
  ['a\tb, c\r\r1\t2\r', ['a|b, c', '1|2']],
  ['sep=,\na;b,c\n', ['a;b|c']],
  ['a;b,c\n1,2\n', ['a;b|c', '1|2']],
  ['Ada,pass,late; excused', ['Ada|pass|late; excused']],
  ['"a", "b, ""c""" , d\n', ['a|b, "c"|d']],
  ['"a, ", "b"', ['a,|b']],
  ['a,"b\r\n\r\nc, ""d"""\r\n5" nail,', ['a|b\n\nc, "d"', '5" nail|']],
  ['', []],
])('%j has the rows %j', (text, rows) => expect(cellsOf(text)).toEqual(rows));

test('a row knows its line and its place in the text', () => {
  const text = '\ufeffa,b\r\n\r\n"c\r\nd",e\nf,g';
  expect(readCsv(text).rows.map(({ line, start, end }) => [line, text.slice(start, end)])).toEqual([
    [1, 'a,b'],
    [3, '"c\r\nd",e'],
    [5, 'f,g'],
  ]);
});

test.each(['a,b\n1,"x\n2,y\n', 'a,b\n1,"x\n2,"y"\n', 'a,b\n"x" y,1\n'])(
  'the quote in %j is refused, naming its line',
  (text) =>
    expect(() => readCsv(text)).toThrow(
      expect.objectContaining({ line: 2, message: expect.stringContaining('quote') }),
    ),
);

test('a changed cell keeps its quotes, and all around it stays', () => {
  const csv = readCsv('\ufeffsep=;\r\n"a;\r\nb" ; "1";x \r\n\r\nc;\nd');
  const changes = csv.rows.map((row, at) => ({ row, column: 1, value: ['7', '8;9', '5'][at] }));
  expect(withCells(csv, changes)).toBe('\ufeffsep=;\r\n"a;\r\nb" ;"7";x \r\n\r\nc;"8;9"\nd;5');
});

test('any table comes back as it was written, and so does a changed cell', () => {
  const cell = fc.string({ unit: fc.constantFrom(...'a1 ,;\t"\n') }).map((text) => text.trim());
  const table = fc.array(fc.tuple(fc.constant('x'), cell, cell), { minLength: 1 });
  const style = fc.record({
    delimiter: fc.constantFrom(',', ';', '\t'),
    newline: fc.constantFrom('\n', '\r\n', '\r'),
    quotes: fc.boolean(),
  });
  const property = fc.property(table, style, cell, (body, options, value) => {
    const rows = [['a', 'b', 'c'], ...body];
    const csv = readCsv(Papa.unparse(rows, options));
    expect(csv.rows.map(({ cells }) => cells)).toEqual(rows);
    const changed = readCsv(withCells(csv, [{ row: csv.rows[1], column: 1, value }]));
    expect(changed.rows.map(({ cells }) => cells)).toEqual(rows.with(1, rows[1].with(1, value)));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
