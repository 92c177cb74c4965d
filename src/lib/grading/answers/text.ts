/** An answer in words or marks. The solution's outputs tell which of three sorts it is. */
import { soundsLikeRefusal } from '../dialogue/text.js';
import { ABSENT, RIGHT, wrongClaim } from './finding.js';
import { between, frameOf } from './frame.js';
import { madeText } from './made-text.js';
import { oneOfAFew } from './one-of-a-few.js';
import { anyOf, type Kind, namesOf, type Printed, type Reader } from './reader.js';

export const text: Kind = (plan, models) => {
  if (new Set(models.map((model) => rowsOf(model.text).join())).size > 1) return DRAWING;
  const about = new RegExp(anyOf(namesOf(plan, models)), 'iu');
  const modelFrame = frameOf(models);
  const keyOf = (model: Printed): string => between(model, modelFrame) ?? model.text;
  const keys = models.map(keyOf);
  const hasTextInput = models.some(({ question }) => /\p{L}/u.test(question.join('')));
  const isMade = hasTextInput && new Set(keys).size === keys.length;
  const { read, givesAnswer } = isMade ? madeText(keyOf, about, plan) : oneOfAFew(keyOf, keys);
  const longest = Math.max(...keys.map(({ length }) => length));

  return {
    givesAnswer,
    keyOf: (model) => keyOf(model) || undefined,
    keepsRepeats: keys.some((key) => key.includes('\n')),

    read(sample, easy) {
      const finding = read(sample, easy);
      if (finding !== ABSENT || soundsLikeRefusal(sample.text)) return finding;
      const frame = frameOf(easy);
      const claim = between(sample, frame);
      // One of a few answers may be put in other words.
      if (!claim || (!isMade && claim.length > longest + 1)) return ABSENT;
      const isAnnounced = isMade && about.test(frame.before.join('')) && !/\s/.test(claim);
      return { ...wrongClaim(claim), isFaint: !isAnnounced };
    },
  };
};

/** The lines without a letter or a digit. Spaces are not compared. */
function rowsOf(printed: string): string[] {
  return printed
    .replace(/ /g, '')
    .split('\n')
    .filter((row) => /^[^\p{L}\d]+$/u.test(row));
}

/** A triangle of stars. */
const DRAWING: Reader = {
  keyOf: (model) => rowsOf(model.text).join(),
  givesAnswer: (printed) => rowsOf(printed.text).length > 0,
  keepsRepeats: true,

  read({ text: printed, model }) {
    const drawn = rowsOf(printed).filter((row) => [...row].every((mark) => model.includes(mark)));
    if (drawn.length === 0) return ABSENT;
    return drawn.join() === rowsOf(model).join() ? RIGHT : wrongClaim(drawn.join());
  },
};
