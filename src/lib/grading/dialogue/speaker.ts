/** Plays the person at the keyboard: types a case, and gets through whatever else is asked. */
import type { Ask, Reply, Speaker } from '../core/run.js';
import { isExit, type MenuEntry, menuOf } from './menus.js';
import { ASKS, NO, OFFERS, YES } from './phrases.js';
import { asksForEnter, asksForName, asksYesOrNo, questionOf, stopWordsIn } from './prompts.js';
import { type Facts, spellingIn } from './facts.js';

/** A line of a case, or a way to word it once the question is known. Null ends the input. */
export type Line = string | null | ((ask: Ask) => string);

export interface Script {
  lines: Line[];
  /** Picks this exercise from a menu. */
  topic: RegExp;
  /** Whether the answer may be spread over all the entries of a menu that fit the topic. */
  toursMenu?: boolean;
  /** Replies to questions that this exercise's programs are known to ask. They come first. */
  replyTo?: (question: string, ask: Ask, isAfterCase: boolean) => string | undefined;
  /** Types the lines in turn, whatever is asked. */
  literal?: boolean;
  /** Whether the case's remaining lines are no longer needed, as when a game is won. */
  isOver?: (ask: Ask) => boolean;
  /** Questions that sound like small talk, but in this exercise ask for the case. */
  isData?: (question: string, ask: Ask) => boolean;
}

export const PLAYER_NAME = 'Player';
const MOST_ASIDES_IN_A_ROW = 8;
const NO_MORE: Reply = { line: null, role: 'leave' };

export function speakerFor(script: Script, facts: Facts): Speaker {
  const visitor = new Visitor(script, facts);
  return (ask) => visitor.reply(ask);
}

class Visitor {
  private lines: Line[];
  private heard = '';
  private asidesInARow = 0;
  private readonly earlierQuestions = new Set<string>();
  private readonly entriesTried = new Set<string>();
  private menuCameFirst = false;

  constructor(
    private readonly script: Script,
    private readonly facts: Facts,
  ) {
    this.lines = [...script.lines];
  }

  reply(ask: Ask): Reply {
    this.heard = `${this.heard}${ask.said}${ask.prompt}\n`.slice(-4000);
    const hasBegun = this.lines.length < this.script.lines.length;
    if (hasBegun && this.script.isOver?.(ask)) this.lines = [];
    const question = questionOf(ask);
    const isPatient = this.asidesInARow++ < MOST_ASIDES_IN_A_ROW;
    if (this.lines.length === 0) return isPatient ? this.afterCase(ask, question) : NO_MORE;

    this.earlierQuestions.add(question);
    const aside = isPatient && !this.script.literal ? this.beforeCase(ask, question) : undefined;
    if (aside !== undefined) return { line: aside, role: 'aside' };
    this.asidesInARow = 0;
    const line = this.lines.shift() ?? null;
    return { line: typeof line === 'function' ? line(ask) : line, role: 'data' };
  }

  private beforeCase(ask: Ask, question: string): string | undefined {
    const known = this.script.replyTo?.(question, ask, false);
    if (known !== undefined || this.script.isData?.(question, ask)) return known;
    const entries = menuOf(ask).filter((entry) => !isExit(entry));
    if (entries.length > 0) {
      this.menuCameFirst = true;
      return this.choose(entries) ?? entries[0].key;
    }
    if (asksYesOrNo(question)) return this.say(!wouldLeave(question), question);
    if (asksForEnter(question) && !stopWordsIn(question).includes('')) return '';
    return asksForName(question) ? PLAYER_NAME : undefined;
  }

  private afterCase(ask: Ask, question: string): Reply {
    const known = this.script.replyTo?.(question, ask, true);
    if (known !== undefined) return { line: known, role: 'aside' };
    const menu = menuOf(ask);
    if (menu.length > 0) return this.atMenu(menu);
    const isRepeat = this.earlierQuestions.has(question);
    const asksForNextCase = isRepeat && this.script.isData?.(question, ask);
    if (asksYesOrNo(question) && !asksForNextCase) {
      const wouldRepeat = isRepeat || ASKS.toGoOn.test(question);
      return { line: this.say(wouldLeave(question) || !wouldRepeat, question), role: 'aside' };
    }
    if (asksForEnter(question)) return { line: '', role: 'aside' };
    const stopWord = stopWordsIn(question).at(0) ?? stopWordsIn(this.heard).at(0);
    return { line: stopWord ?? null, role: 'leave' };
  }

  private atMenu(menu: MenuEntry[]): Reply {
    const exit = menu.find(isExit);
    const entries = menu.filter((entry) => entry !== exit);
    const isFirstChoice = this.entriesTried.size === 0 && !this.menuCameFirst;
    const key = this.script.toursMenu || isFirstChoice ? this.choose(entries) : undefined;
    if (key === undefined) return exit ? { line: exit.key, role: 'aside' } : NO_MORE;
    if (this.menuCameFirst) this.lines = [...this.script.lines];
    return { line: key, role: 'aside' };
  }

  /** An entry on the topic that has not been tried yet. */
  private choose(entries: MenuEntry[]): string | undefined {
    const fitting = entries.filter(({ label }) => this.script.topic.test(label));
    const all = this.script.toursMenu
      ? entries.filter(({ label }) => OFFERS.everything.test(label))
      : [];
    const entry = [...all, ...fitting].find(({ key }) => !this.entriesTried.has(key));
    if (entry !== undefined) this.entriesTried.add(entry.key);
    return entry?.key;
  }

  private say(isYes: boolean, question: string): string {
    const letter = ASKS.otherYes.exec(question)?.[0].toLowerCase();
    const [short, long] = isYes ? [letter ?? YES[0], YES[1]] : NO;
    const words = letter || /\by\b/i.test(question) ? [short, long] : [long, short];
    return spellingIn(this.facts, words) ?? words[0];
  }
}

function wouldLeave(question: string): boolean {
  const [asked] = question.split(/[?(]/);
  return ASKS.toLeave.test(asked) && !ASKS.toGoOn.test(asked) && !ASKS.noToLeave.test(asked);
}
