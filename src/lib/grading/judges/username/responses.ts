/** A response to a name is read by comparing it with that to a free name, so its words hardly matter. */
import { doubt, type Finding, RIGHT, wrong } from '../../core/finding.js';
import { type OutputLine, spanOver } from '../../core/output.js';
import type { Run } from '../../core/run.js';
import { wordsIn } from '../../dialogue/text.js';
import { responsesIn, textOf, withoutCommon } from '../observing.js';
import type { UsernameVerdict } from '../../../exercises/username.js';

const REFUSED =
  /too (short|long|few|many)|invalid|unavailable|reject|denied|(not|n't) (be |a |an )?(valid|available|allowed|accept|long|use|have)|(?<!not |n't |not already )(taken|in use|exists)|(?<!not )already|must|needs? to|at (least|most)|sorry|error|try again|between|\bFalse\b/i;
const ACCEPTED =
  /available|accepted|welcome|success|created|added|registered|\bvalid|approved|congrat|is yours|(not|n't) taken|\bTrue\b/i;
export const PASSWORD = /pass ?(word|code)/i;
const REASONS = new Map<UsernameVerdict, RegExp>([
  ['too-short', /too (short|few|small)|(not|n't) long enough/i],
  ['too-long', /too (long|many|big)/i],
  ['taken', /(?<!not |n't |not already )(taken|in use|exists)/i],
]);
/** A line that gives the rules, or a choice of reasons, claims none. */
const IN_GENERAL = /\b(or|must|should|cannot|can't|if)\b/i;

export interface Response {
  run: Run;
  /** Those that were typed. It is the response to the last. */
  names: string[];
  /** With the next question, and without the name and any numbers. */
  lines: OutputLine[];
}

type Outcome = 'accepted' | 'refused' | 'both' | 'silent' | 'unclear';

const refuses = ({ text }: OutputLine): boolean => REFUSED.test(text) && !PASSWORD.test(text);
export const accepts = (line: OutputLine): boolean => ACCEPTED.test(line.text) && !refuses(line);

export function responseIn(run: Run, names: string[]): Response {
  return { run, names, lines: withoutNames(responsesIn(run).at(names.length - 1) ?? [], names) };
}

export function areAlike(a: Response, b: Response): boolean {
  return textOf(a.lines) === textOf(b.lines);
}

export class ResponseReader {
  readonly free: Response;
  /** The lines that set each of the first responses apart. */
  private readonly telling: OutputLine[][];

  /** The first of the `probes` is to a free name, and the others are to names that are not allowed. */
  constructor(private readonly probes: Response[]) {
    this.free = probes[0];
    this.telling = withoutCommon(probes.map(({ lines }) => lines));
  }

  /** All else is measured against the free name. `ornate` is one with a capital and a digit. */
  checkFree(ornate: Response): Finding {
    const [own, ...others] = this.telling;
    const { lines } = this.free;
    const name = 'a name that is free';
    if ((own.length > 0 ? own : lines).some(accepts)) return RIGHT;
    if (lines.length === 0) return doubt('name-unanswered', { name });
    if (this.telling.flat().length === 0) return doubt('unreadable-answer');
    if (!areAlike(ornate, this.free)) return doubt('name-own-rules');
    if (!own.some(refuses)) return RIGHT;
    const isSure =
      others.flat().some(accepts) || [...REASONS.values()].some((one) => one.test(textOf(own)));
    return isSure
      ? { ...wrong('name-refused', { name }), output: own.find(refuses) }
      : doubt('unreadable-answer');
  }

  /** `name` describes the name that was typed. */
  check(response: Response, due: UsernameVerdict, name: string): Finding {
    const outcome = this.outcomeOf(response);
    const added = this.addedIn(response);
    const fault = (code: Finding['code'], lines: OutputLine[]): Finding => ({
      ...wrong(code, { name }),
      output: spanOver(lines),
    });
    const acceptance = response.lines.filter(accepts).slice(0, 1);
    if (outcome === 'unclear') return doubt('unreadable-answer');
    if (outcome === 'both') return fault('name-refused-and-accepted', response.lines);
    if (outcome === 'silent')
      return (due === 'available' ? wrong : doubt)('name-unanswered', { name });
    if (outcome === 'accepted')
      return due === 'available'
        ? RIGHT
        : fault('name-accepted', acceptance.length > 0 ? acceptance : response.lines);
    if (due === 'available') {
      const isSure = added.some(refuses) || this.probes.some((probe) => areAlike(probe, response));
      return isSure ? fault('name-refused', added.slice(0, 1)) : doubt('unreadable-answer');
    }
    const reasons = added.filter(
      ({ text }) => !IN_GENERAL.test(text) && [...REASONS.values()].some((one) => one.test(text)),
    );
    const isTrue = reasons.length === 0 || REASONS.get(due)?.test(textOf(added));
    return isTrue ? RIGHT : fault('name-wrong-reason', reasons);
  }

  outcomeOf(response: Response): Outcome {
    const usual = withoutNames(this.free.lines, response.names);
    const added = this.addedIn(response);
    if (!usual.every(({ text }) => response.lines.some((line) => line.text === text))) {
      if (added.length === 0) return 'silent';
      return added.some(accepts) && !added.some(refuses) ? 'unclear' : 'refused';
    }
    if (added.length === 0) return 'accepted';
    if (usual.some(accepts)) return added.some(refuses) ? 'both' : 'unclear';
    return this.telling[0].length === 0 ? 'refused' : 'unclear';
  }

  private addedIn({ lines, names }: Response): OutputLine[] {
    return withoutCommon([lines, withoutNames(this.free.lines, names)])[0];
  }
}

/** Leaves the words and pictures that are no part of a name, with `#` for any that has a digit. */
function withoutNames(lines: OutputLine[], names: string[]): OutputLine[] {
  const echo = new Set(names.flatMap(wordsIn));
  return lines.flatMap((line) => {
    const words = (line.text.match(/[\p{L}\d'’]+|[#\p{So}]/gu) ?? [])
      .filter((word) => !wordsIn(word).some((part) => echo.has(part)))
      .map((word) => (/\d/.test(word) ? '#' : word));
    return words.length > 0 ? { ...line, text: words.join(' ') } : [];
  });
}
