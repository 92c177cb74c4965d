/** Whether each reply in a guessing game fits the secret that it turned out to have. */
import { closingRemark, HIGHEST, LOWEST, temperature } from '../../exercises/guess.js';
import { plural } from '../../text.js';
import { doubt, type Finding, likelyCause, RIGHT, wrong } from '../answers/finding.js';
import { wordsIn } from '../talking/text.js';

interface Check {
  expected: string;
  finding: Finding;
}

export const TRIES =
  /(\d+|one|first)(?:st|nd|rd|th)? +(?:tr(?:y|ies)|guess|attempt|turn)|(?:tries|guesses|attempts)\W+(?:\w+\W+)?(\d+)/i;
/** A count of tries on each side of every change in the closing remark. */
export const TRIES_TO_TAKE = [1, 2, 4, 5, 6, 7, 8, 9, 10];
const STRONG_WORD = /\b(icy|freezing|miserabl|scald|extrem|very|super|really)/;

export function upTo(last: number, first = LOWEST): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

export function temperatureIn(text: string): string | undefined {
  return longestIn(text, [...new Set(upTo(HIGHEST).map(temperature))]);
}

/** The longest, since "very cold" holds "cold". */
function longestIn(text: string, phrases: string[]): string | undefined {
  const plain = (phrase: string): string => ` ${wordsIn(phrase).join(' ')} `;
  const words = plain(text);
  return phrases
    .filter((phrase) => words.includes(plain(phrase)))
    .sort((a, b) => b.length - a.length)[0];
}

export function checkHint(reply: string, guess: number, secret: number): Check {
  const distance = Math.abs(guess - secret);
  const [direction, opposite] = guess < secret ? ['too low', 'too high'] : ['too high', 'too low'];
  const expected = `${temperature(distance)} (${direction}), for ${guess} when the secret is ${secret}`;
  if (guess < LOWEST || guess > HIGHEST) return { expected, finding: RIGHT };
  const text = reply.toLowerCase();
  const swapped = wrong('"too high" and "too low" are swapped', 'points the wrong way');
  return { expected, finding: text.includes(opposite) ? swapped : readTemperature(text, distance) };
}

function readTemperature(text: string, distance: number): Finding {
  const claim = temperatureIn(text);
  if (claim === temperature(distance)) return RIGHT;
  // "icy freezing cold" is a hint in other words, not the hint "cold".
  if (claim === undefined || STRONG_WORD.test(text.replace(claim, ''))) {
    return doubt("gives a hint that is not in the exercise's words");
  }
  const cause = likelyCause(
    [
      [distance - 1, distance + 1].map(temperature).includes(claim),
      `the limit at a distance of ${distance} is off by one: check < against <=`,
    ],
    [claim === temperature(1), 'a negative distance passes the first test: use abs()'],
  );
  return wrong(cause, 'gives a wrong hint');
}

export function checkEnding(reply: string, tries: number, secret: number): Check {
  if (secret < LOWEST || secret > HIGHEST) {
    const finding = wrong(`use randint(${LOWEST}, ${HIGHEST})`, `picks ${secret} as its secret`);
    return { expected: `a secret from ${LOWEST} to ${HIGHEST}`, finding };
  }
  const expected = `${plural(tries, 'try', 'tries')}: ${closingRemark(tries)}`;
  return { expected, finding: readEnding(reply, tries) };
}

function readEnding(reply: string, tries: number): Finding {
  const [, before, after] = TRIES.exec(reply) ?? [];
  const count = Number((before ?? after)?.replace(/one|first/i, '1'));
  const isCounted = !Number.isNaN(count);
  if (isCounted && count !== tries) {
    const cause = likelyCause([
      count === tries - 1,
      'the first or the winning guess is not counted',
    ]);
    return wrong(cause, 'miscounts the tries');
  }
  const remark = longestIn(reply, TRIES_TO_TAKE.map(closingRemark));
  if (remark !== undefined && remark !== closingRemark(tries)) {
    const cause = `check the limits around ${plural(tries, 'try', 'tries')}`;
    return wrong(cause, 'makes the wrong closing remark');
  }
  return isCounted || tries === 1 ? RIGHT : doubt('does not say how many tries it took');
}
