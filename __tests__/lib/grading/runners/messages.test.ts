import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { MessageReader } from '../../../../src/lib/grading/runners/messages.js';

const MARK = '\x1emark';

function heard(chunks) {
  const events = [''];
  const reader = new MessageReader(
    MARK,
    (text) => (events[events.length - 1] += text),
    (message) => events.push(message.kind, ''),
  );
  chunks.forEach((chunk) => reader.read(Buffer.from(chunk)));
  reader.flush();
  return events;
}

test('text and messages come apart the same, wherever the stream is cut', () => {
  const bytes = Buffer.from(`é\x1e☺\n${MARK}{"kind":"ready"}\n${MARK}{"kind":"alive"}\nadiós`);
  const cuts = fc.array(fc.nat(bytes.length)).map((some) => [0, ...some].sort((a, b) => a - b));
  fc.assert(
    fc.property(cuts, (at) => {
      const chunks = at.map((start, index) => bytes.subarray(start, at[index + 1]));
      expect(heard(chunks)).toEqual(['é\x1e☺\n', 'ready', '', 'alive', 'adiós']);
    }),
    { seed: 1 },
  );
});

test('a forged message that makes no sense is dropped', () => {
  expect(heard([`a${MARK}{\n${MARK}null\n${MARK}{"kind":"ask"}\nb`])).toEqual(['ab']);
});
