import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { decodeBlocks, holdWhole } from '../../../src/lib/input/blocks.js';
import { allLines } from '../../../src/lib/input/lines.js';
import { cut, holds } from '../../support/property.js';

function decode(chunks) {
  const lines = [];
  const notes = [];
  try {
    for (const line of allLines(decodeBlocks(chunks, (note) => notes.push(note)))) lines.push(line);
    return { lines, notes };
  } catch (error) {
    return { lines, notes, error: `${error.name} ${error.line}: ${error.message}` };
  }
}

const texts = (bytes) => decode(cut(bytes, [1])).lines.map(({ text }) => text);
const latin1 = (text) => Buffer.from(text, 'latin1');
const utf16 = Buffer.from('\ufeffé🙂\r\n\r\nb\r\n', 'utf16le');

test.each([
  ['LF', Buffer.from('é🙂\n\nb\n')],
  ['CRLF', Buffer.from('é🙂\r\n\r\nb\r\n')],
  ['CR', Buffer.from('é🙂\r\rb\r')],
  ['no last line end', Buffer.from('é🙂\n\nb')],
  ['a byte order mark', Buffer.from('\ufeffé🙂\n\nb\n')],
  ['UTF-16', utf16],
  ['big-endian UTF-16', Buffer.from(utf16).swap16()],
])('%s, arriving byte by byte, gives the clean lines', (_, bytes) => {
  expect(texts(bytes)).toEqual(['é🙂', '', 'b']);
});

test.each([[''], ['\xef\xbb\xbf'], ['\xff\xfe']])('%j has no lines', (text) => {
  expect(texts(latin1(text))).toEqual([]);
});

test('only the lines that are not UTF-8 are read as Windows-1252', () => {
  const { lines, notes } = decode([Buffer.from('é\n'), latin1('\x80 \x93caf\xe9\x94\n')]);
  expect(lines.map(({ text }) => text)).toEqual(['é', '€ “café”']);
  expect(notes).toEqual(['line 2 is not UTF-8: read as Windows-1252']);
});

test.each([
  ['a NUL', 'a\0b\n'],
  ['UTF-16 without its mark', '1\0\n\0'],
  ['PNG', '\x89PNG\r\n\x1a\n'],
  ['PDF', '%PDF-1.7\n'],
  ['gzip', '\x1f\x8b\x08\n'],
])('%s is refused as binary', (_, text) => {
  expect(decode([latin1(text)])).toMatchObject({
    lines: [],
    error: expect.stringContaining('binary'),
  });
});

test('any bytes give the same lines, notes and error wherever the chunks are cut', () => {
  const pieces = [
    'a',
    '\n',
    '\r',
    '\r\n',
    '\xc3\xa9',
    '\xc3',
    '\xe9',
    '\xef\xbb\xbf',
    '\xff\xfe',
    '\xfe\xff',
    '\x3d\xd8',
  ];
  const byte = fc.nat(255).map((code) => String.fromCharCode(code));
  const input = fc.array(
    fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...pieces) }, { weight: 1, arbitrary: byte }),
    { maxLength: 30, size: 'max' },
  );
  holds(
    fc.property(
      input,
      fc.array(fc.integer({ min: 1, max: 7 }), { minLength: 1 }),
      (parts, sizes) => {
        const bytes = latin1(parts.join(''));
        const whole = decode([bytes]);
        expect(decode(cut(bytes, sizes))).toEqual(whole);
        expect(whole.error ?? 'InputError').toMatch(/^InputError/);
      },
    ),
    3000,
  );
});

test('a line may be 64 MiB, and no more', () => {
  const line = Array(64).fill(Buffer.alloc(2 ** 20, 'a'));
  expect(decodeBlocks(line, () => {}).next().value.bytes.length).toBe(2 ** 26 + 1);
  expect(decode([Buffer.from('b\n'), ...line, Buffer.from('a\n')]).error).toMatch(/2: .* 64 MiB/);
});

test('held input may be 256 MiB, and no more', () => {
  const blocks = Array(256).fill({ bytes: Buffer.alloc(2 ** 20), firstLine: 1 });
  expect(holdWhole(blocks)).toHaveLength(256);
  expect(() => holdWhole([...blocks, { bytes: Buffer.alloc(1), firstLine: 1 }])).toThrow('256 MiB');
});
