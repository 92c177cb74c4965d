/** Reads a file's name as a person would: which exercise it is, and what else it says. */
import type { Exercise } from '../exercise/exercise.js';
import { findExercise } from '../exercise/names.js';
import { COPY_MARKS, FILLER, NUMBER_WORDS, PROJECT, SPARE } from './words.js';

export interface Reading {
  exercise?: Exercise;
  /** The name is the exercise's and no more. */
  isExact: boolean;
  /** It calls itself a test, a draft or the like. */
  isSpare: boolean;
  /** The words that are neither the exercise nor filler. They may be a person's name. */
  signature: string[];
}

/** A stretch of words, from `start` up to `end`, that names an exercise. */
interface Mention {
  exercise: Exercise;
  start: number;
  end: number;
}

const LONGEST_NAME = 255;
const MOST_WORDS = 8;
/** A name this long is no accident inside a run of letters, as "age" is in "page". */
const TELLING_LENGTH = 6;

export function wordsOf(text: string): string[] {
  return text.normalize().match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{M}]+|\p{L}+|\d+/gu) ?? [];
}

/** Doubled letters count once, so that "fibbonaci" is "fibonacci". */
function spelling(words: string[]): string {
  const joined = words.join('').toLowerCase();
  return joined.replace(/(\p{L})\1+/gu, '$1');
}

export class NameReader {
  private readonly spellings: Map<string, Exercise>;
  private readonly known = new Map<string, Reading>();

  /** Where a name fits two exercises equally, it gives the earlier. */
  constructor(private readonly exercises: readonly Exercise[]) {
    const pairs = exercises.flatMap((exercise) =>
      [exercise.name, ...exercise.aliases, exercise.title].map(
        (name) => [spelling(wordsOf(name)), exercise] as const,
      ),
    );
    this.spellings = new Map(pairs.reverse());
  }

  read(stem: string): Reading {
    const reading = this.known.get(stem) ?? this.readAnew(stem.slice(0, LONGEST_NAME));
    this.known.set(stem, reading);
    return reading;
  }

  private readAnew(stem: string): Reading {
    // A bare number could be anything, and in "FinalProject(6)" the brackets are no copy's mark.
    const bare = stem.replace(COPY_MARKS, '');
    const exact = [stem, bare].flatMap((text) =>
      /\p{L}/u.test(text) ? (findExercise(text, this.exercises) ?? []) : [],
    );
    if (exact.length > 0)
      return { exercise: exact[0], isExact: true, isSpare: false, signature: [] };

    const words = wordsOf(stem);
    const numbered = this.numbersIn(words, stem);
    const named = this.namesIn(words);
    const mentions = [...numbered, ...named];
    const rest = words
      .slice(0, wordsOf(bare).length)
      .filter((_, at) => !mentions.some(({ start, end }) => start <= at && at < end));
    return {
      exercise:
        onlyExercise(mentions) ?? (/final.?proj/i.test(stem) ? onlyExercise(numbered) : undefined),
      isExact: false,
      isSpare: rest.some((word) => SPARE.test(word)),
      signature: signatureOf(rest),
    };
  }

  /** "Project 6" and "projects 6 and 7". "final6" too, but "prime_final2" and "final-1" are copies. */
  private numbersIn(words: string[], stem: string): Mention[] {
    const isExam = /(final|exam)[_ ]?\d/i.test(stem) && this.namesIn(words).length === 0;
    const mentions: Mention[] = [];
    words.forEach((word, at) => {
      const before = words.slice(Math.max(at - 2, 0), at).join(' ');
      const number = /^\d+$/.test(word) ? Number(word) : NUMBER_WORDS.indexOf(word.toLowerCase());
      const isNumbered =
        PROJECT.test(before) ||
        (isExam && /(final|exam)$/i.test(before)) ||
        (mentions.length > 0 && /\d and$/i.test(before));
      const exercise = isNumbered && this.exercises.find(({ exam }) => exam === number);
      if (exercise) mentions.push({ exercise, start: at - 1, end: at + 1 });
    });
    return mentions;
  }

  private namesIn(words: string[]): Mention[] {
    const mentions: Mention[] = [];
    for (let start = 0; start < words.length; start++) {
      for (let end = start + 1; end <= Math.min(start + MOST_WORDS, words.length); end++) {
        const text = spelling(words.slice(start, end));
        const exercise = this.spellings.get(text) ?? this.spellings.get(text.replace(/s$/, ''));
        if (exercise) mentions.push({ exercise, start, end });
      }
      const word = spelling([words[start]]);
      for (const [name, exercise] of this.spellings) {
        const isInside = name.length >= TELLING_LENGTH && word.includes(name);
        if (isInside && !this.spellings.has(word))
          mentions.push({ exercise, start, end: start + 1 });
      }
    }
    const isWithin = (a: Mention, b: Mention): boolean =>
      b.start <= a.start && a.end <= b.end && a.end - a.start < b.end - b.start;
    return mentions.filter((mention) => !mentions.some((other) => isWithin(mention, other)));
  }
}

/** A name that gives two exercises gives none, unless just one is the teacher's own. */
function onlyExercise(mentions: Mention[]): Exercise | undefined {
  const all = [...new Set(mentions.map(({ exercise }) => exercise))];
  const own = all.filter(({ isBuiltIn }) => !isBuiltIn);
  return [all, own].find(({ length }) => length === 1)?.[0];
}

/** A number belongs to it as an id, or after a word that does, as in "student 2". */
function signatureOf(words: string[]): string[] {
  const isTelling = (word = 'a'): boolean =>
    /\p{L}/u.test(word) && !FILLER.test(word) && !SPARE.test(word) && !PROJECT.test(word);
  return words.filter((word, at) =>
    /^\d/.test(word)
      ? /^(?!20\d\d$)\d{4,}/.test(word) || isTelling(words[at - 1])
      : isTelling(word),
  );
}
