/** What every kind of answer gains in a teacher's own exercise, whose solution may print anything. */
import { doubt, type Finding, isRight, RIGHT } from '../core/finding.js';
import { SAYS } from '../dialogue/phrases.js';
import { soundsLikeRefusal, wordsIn } from '../dialogue/text.js';
import { withoutEcho } from './echo.js';
import { common, type Kind, type Printed, type Sample } from './reader.js';
import { isUnreadable, type Reading, UNREADABLE, wrongClaim } from './reading.js';

/** These leave the answer itself right. */
const MANNERS = ['rounded', 'near-miss', 'other-case', 'other-spacing'];

export function tolerant(kind: Kind): Kind {
  return (plan, examples, isMessage = () => false) => {
    const chatter = common(
      examples.map(({ text }) => text.split('\n').filter((line) => /^\D*\p{L}\D*$/u.test(line))),
    );
    const isChatter = (line: string): boolean => line === '' || chatter.has(line);
    const isAlike = examples.every(({ text }) => text === examples[0].text);
    const isSilent = ({ text }: Printed): boolean =>
      isAlike ? text === '' : text.split('\n').every(isChatter);
    const wordingOf = (printed: Printed): string =>
      withoutEcho(printed).replace(/[-\d.\uFFFC]/g, '');
    const hasNumber = (printed: Printed): boolean => /\d/.test(withoutEcho(printed));
    const usualWordings = new Set(examples.filter(hasNumber).map(wordingOf));

    /** "The larger is 7" has only an echo of its input, but is worded as other answers are. */
    function lacksNumber(printed: Printed): boolean {
      if (plan.answer !== 'number' && plan.answer !== 'labelled') return false;
      if (!/\d/.test(printed.text)) return true;
      const isUnusual = usualWordings.size > 0 && !usualWordings.has(wordingOf(printed));
      return isUnusual && soundsLikeRefusal(printed.text);
    }

    const isEmpty = (printed: Printed): boolean => plan.answer === 'text' && isBareLabel(printed);
    const usual = examples.filter((one) => !isSilent(one) && !lacksNumber(one) && !isEmpty(one));
    if (usual.length === 0) return kind(plan, examples, isMessage);
    const reader = kind(plan, usual, isMessage);
    const isBlank = (printed: Printed): boolean =>
      (plan.answer !== 'list' && isSilent(printed)) ||
      lacksNumber(printed) ||
      isEmpty(printed) ||
      (soundsLikeRefusal(printed.text) && reader.keyOf(printed) === undefined);
    const phraseOf = (printed: Printed): string => {
      const lines = withoutEcho(printed).split('\n');
      return wordsIn(lines.filter((line) => !isChatter(line)).join(' ')).join(' ');
    };
    const phrases = examples.filter(isBlank).map(phraseOf).filter(Boolean);

    function readBlank(sample: Sample): Reading {
      const [key, said] = [phraseOf(sample.expected), phraseOf(sample)];
      const says = (phrase: string): boolean => ` ${said} `.includes(` ${phrase} `);
      if (reader.givesAnswer(sample) && !(key !== '' && said === key))
        return wrongClaim('an answer', 'unwanted-answer');
      if (key === '') return said === '' ? RIGHT : withManner(doubt('other-lines'));
      if (said === '') return UNREADABLE;
      const rivals = phrases.filter((phrase) => phrase !== key);
      if (rivals.includes(said) || (!says(key) && rivals.some(says))) return wrongClaim(said);
      return says(key) || rivals.length === 0 ? RIGHT : withManner(doubt('other-words'));
    }

    /** Where the solution has a message, a program that is right elsewhere may have its own. */
    function mayBeOwnWords(sample: Sample, easy: Sample[]): boolean {
      const { expected } = sample;
      const key = reader.keyOf(expected) ?? '';
      const isPhrase = plan.answer === 'text' && /\p{L}{4}/u.test(key) && isMessage(expected);
      const isProven = easy.some(
        (one) => one.text !== sample.text && isRight(reader.read(one, easy)),
      );
      return (
        isPhrase &&
        isProven &&
        /^\D*\p{L}{3}\D*$/u.test(withoutEcho(sample)) &&
        !SAYS.none.test(sample.text)
      );
    }

    function read(sample: Sample, easy: Sample[]): Reading {
      const { text, expected } = sample;
      if (text === expected.text) return RIGHT;
      if (isEmpty(expected)) return readEmpty(sample, easy);
      if (isBlank(expected)) return readBlank(sample);
      if (plan.answer === 'text' && isReordered(sample)) return withManner(doubt('other-order'));
      const answered = easy.filter((one) => !isBlank(one.expected));
      const reading = reader.read(sample, answered);
      if (MANNERS.includes(reading.code)) return withManner(reading);
      if (!isUnreadable(reading) && !reading.isFaint) return reading;
      if (soundsLikeRefusal(text) && soundsLikeRefusal(expected.text)) return RIGHT;
      if (mayBeOwnWords(sample, answered)) return withManner(doubt('other-words'));
      if (!isUnreadable(reading) || soundsLikeRefusal(text)) return reading;
      // A program that has so far printed just what the solution does has no wording of its own.
      const isCopy = easy.length > 1 && easy.every((one) => one.text === one.expected.text);
      const isSameForm = formOf(text) === formOf(expected.text) && /\d/.test(text);
      return isCopy && isSameForm ? wrongClaim(text) : reading;
    }

    const keyOf = (example: Printed): string | undefined =>
      isBlank(example) ? example.text : reader.keyOf(example);
    return { ...reader, read, keyOf, isBlank };
  };
}

/** The same for two texts whose lines differ only in their numbers, or in how often they come. */
function formOf(text: string): string {
  return [...new Set(text.replace(/\d+/g, '0').split('\n'))].sort().join('\n');
}

/** As in "Without vowels:", where the answer is the empty text. */
function isBareLabel({ text }: Printed): boolean {
  return /\p{L}.*([:=]|''|"")$/u.test(text) && !text.includes('\n');
}

/** Right if it says no more than it says around every answer. */
function readEmpty(sample: Sample, easy: Sample[]): Reading {
  const usual = common(easy.map(({ text }) => wordsIn(text)));
  const echoes = easy.every((one) => withoutEcho(one) !== one.text);
  const words = wordsIn(echoes ? withoutEcho(sample) : sample.text).filter(
    (word) => !usual.has(word),
  );
  return words.length === 0 ? RIGHT : wrongClaim(words.join(' '));
}

function withManner(manner: Finding): Reading {
  return { ...RIGHT, manner };
}

/** Whether it has each of the solution's lines, but not in their order. */
function isReordered({ text, expected }: Sample): boolean {
  const linesOf = (all: string): string[] => all.split('\n').map((line) => wordsIn(line).join(' '));
  const wanted = linesOf(expected.text).filter(Boolean);
  const given = linesOf(text).filter((line) => wanted.includes(line));
  return given.join() !== wanted.join() && given.toSorted().join() === wanted.toSorted().join();
}
