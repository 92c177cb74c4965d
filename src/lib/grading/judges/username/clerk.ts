/** A reply is read by comparing it with the reply to an ordinary name, so its words hardly matter. */
import { doubt, type Finding, RIGHT, wrong } from '../legacy.js';
import type { Details, Session } from '../legacy.js';
import { areEqual } from '../../dialogue/text.js';
import { mishapIn, withoutCommon } from '../observing.js';
import { offer, type Offer, withoutNames } from './offer.js';
import { ASKS, SAYS } from './phrases.js';

/** It meets the rules that programs add: a capital, and a digit. */
const ORNATE = 'Zqvxkwjm7';
const UNREADABLE = doubt('gives replies that the grader cannot read');

type Due = 'accepted' | 'refused';
type Outcome = Due | 'both' | 'silent' | 'unclear';

const refuses = (line: string): boolean => SAYS.refused.test(line) && !ASKS.forPassword.test(line);
const accepts = (line: string): boolean => SAYS.accepted.test(line) && !refuses(line);

export class Clerk {
  readonly ordinary: Offer;
  /** The lines that set each probe's reply apart. */
  private readonly telling: string[][];

  /** The first of the `probes` is an ordinary name, and the others should be refused. */
  constructor(
    private readonly session: Session,
    private readonly times: number,
    private readonly probes: Offer[],
  ) {
    this.ordinary = probes[0];
    this.telling = withoutCommon(probes.map(({ lines }) => lines));
  }

  /** All else is measured against the ordinary name's reply, so that must be an acceptance. */
  async checkOrdinary(): Promise<Finding | undefined> {
    const [own, ...others] = this.telling;
    const { lines } = this.ordinary;
    if ((own.length > 0 ? own : lines).some(accepts)) return undefined;
    if (lines.length === 0) return doubt('says nothing to a name that is free');
    if (this.telling.flat().length === 0) return UNREADABLE;
    if (!areEqual((await this.offer(ORNATE)).lines, lines))
      return doubt('has rules of its own for a name');
    if (!own.some(refuses)) return undefined;
    return others.flat().some(accepts)
      ? wrong(undefined, 'refuses a name that is free')
      : UNREADABLE;
  }

  /** Offers a name, and records whether it got its due. */
  async expect(
    due: Due,
    name: string,
    what: string,
    cause?: string,
    details?: Details,
  ): Promise<void> {
    const reply = await this.offer(name);
    const finding = mishapIn(this.session, reply.run, true) ?? this.judge(reply, due, what, cause);
    this.session.record(reply.run, `the name is ${due}`, finding, details);
  }

  async objectsTo(name: string): Promise<boolean> {
    return ['refused', 'both'].includes(this.outcomeOf(await this.offer(name)));
  }

  /** One loop for the length and then another for the list let a bad name through on a later try. */
  async checkSecondTries(short: string, member: string): Promise<void> {
    if (this.times > 1 || !this.session.converses) return;
    for (const names of [
      [short, member],
      [member, short],
    ]) {
      const { run, lines } = await offer(this.session, names);
      const wasTyped = run.turns.filter(({ role }) => role === 'data').length === names.length;
      if (!wasTyped || !areEqual(lines, this.ordinary.lines) || !lines.some(accepts)) continue;
      const finding = wrong(
        'check every rule for each new name, in one loop',
        'accepts a bad name on the second try',
      );
      this.session.record(run, 'the name is refused', finding, { isEdge: true });
    }
  }

  private offer(name: string): Promise<Offer> {
    return offer(this.session, Array<string>(this.times).fill(name));
  }

  private judge(reply: Offer, due: Due, what: string, cause?: string): Finding {
    const outcome = this.outcomeOf(reply);
    if (outcome === due) return RIGHT;
    if (outcome === 'accepted') return wrong(cause, `accepts ${what}`);
    if (outcome === 'both') return wrong(undefined, `both refuses and accepts ${what}`);
    if (outcome === 'silent')
      return due === 'accepted'
        ? wrong(cause, `says nothing to ${what}`)
        : doubt(`says nothing to ${what}`);
    const isKnownRefusal = this.probes.some(({ lines }) => areEqual(lines, reply.lines));
    const isSure = outcome === 'refused' && (isKnownRefusal || this.newIn(reply).some(refuses));
    return isSure ? wrong(cause, `refuses ${what}`) : UNREADABLE;
  }

  private outcomeOf(reply: Offer): Outcome {
    const usual = withoutNames(this.ordinary.lines, reply.names);
    const added = this.newIn(reply);
    if (!usual.every((line) => reply.lines.includes(line))) {
      if (added.length === 0) return 'silent';
      return added.some(accepts) && !added.some(refuses) ? 'unclear' : 'refused';
    }
    if (added.length === 0) return 'accepted';
    if (usual.some(accepts)) return added.some(refuses) ? 'both' : 'unclear';
    return this.telling[0].length === 0 ? 'refused' : 'unclear';
  }

  private newIn({ lines, names }: Offer): string[] {
    const usual = withoutNames(this.ordinary.lines, names);
    return lines.filter((line) => !usual.includes(line));
  }
}
