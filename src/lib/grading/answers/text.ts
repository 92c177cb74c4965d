/** An answer in words or marks. The solution's outputs tell which of three sorts it is. */
import { RIGHT } from '../core/finding.js';
import { soundsLikeRefusal } from '../dialogue/text.js';
import { between, frameOf } from './frame.js';
import { madeText } from './made-text.js';
import { oneOfAFew } from './one-of-a-few.js';
import { anyOf, type Kind, namesOf, type Printed, type Reader } from './reader.js';
import { isUnreadable, UNREADABLE, wrongClaim } from './reading.js';

/** More different answers than this were made from the input, though some may be alike. */
const MOST_OF_A_FEW = 16;

export const text: Kind = (plan, examples, isMessage = () => false) => {
  if (areDrawings(examples)) return DRAWING;
  const about = new RegExp(anyOf(namesOf(plan, examples)), 'iu');
  const exampleFrame = frameOf(examples);
  const keyOf = (example: Printed): string => between(example, exampleFrame) ?? example.text;
  const keys = examples.map(keyOf);
  const hasTextInput = examples.some(({ input }) => /\p{L}/u.test(input.join('')));
  const distinct = new Set(keys).size;
  const isVaried = distinct === keys.length || distinct > MOST_OF_A_FEW;
  const isMade = hasTextInput && isVaried && !examples.every(isMessage);
  const { read, givesAnswer } = isMade ? madeText(keyOf, about, plan) : oneOfAFew(keyOf, keys);
  // A grown case may have an answer that no example has.
  const readers = new Map(keys.map((key) => [key, read]));
  const readerFor = (key: string): Reader['read'] => {
    const known = isMade ? read : (readers.get(key) ?? oneOfAFew(keyOf, [...keys, key]).read);
    readers.set(key, known);
    return known;
  };
  const longest = Math.max(...keys.map(({ length }) => length));

  return {
    givesAnswer,
    keyOf: (example) => keyOf(example) || undefined,
    keepsRepeats: keys.some((key) => key.includes('\n')),

    read(sample, easy) {
      const finding = readerFor(keyOf(sample.expected))(sample, easy);
      if (!isUnreadable(finding) || soundsLikeRefusal(sample.text)) return finding;
      const frame = frameOf(easy);
      const claim = between(sample, frame);
      // One of a few answers may be put in other words.
      if (!claim || (!isMade && claim.length > longest + 1)) return UNREADABLE;
      const isAnnounced = isMade && about.test(frame.before.join('')) && !/\s/.test(claim);
      return { ...wrongClaim(claim), isFaint: !isAnnounced };
    },
  };
};

export function areDrawings(examples: Printed[]): boolean {
  return new Set(examples.map((example) => rowsOf(example.text).join())).size > 1;
}

/** The lines without a letter or a digit. Spaces are not compared. */
function rowsOf(printed: string): string[] {
  return printed
    .replace(/ /g, '')
    .split('\n')
    .filter((row) => /^[^\p{L}\d]+$/u.test(row));
}

/** A triangle of stars. */
const DRAWING: Reader = {
  keyOf: (example) => rowsOf(example.text).join(),
  givesAnswer: (printed) => rowsOf(printed.text).length > 0,
  keepsRepeats: true,

  read({ text: printed, expected }) {
    const drawn = rowsOf(printed).filter((row) =>
      [...row].every((mark) => expected.text.includes(mark)),
    );
    if (drawn.length === 0) return UNREADABLE;
    return drawn.join() === rowsOf(expected.text).join() ? RIGHT : wrongClaim(drawn.join());
  },
};
