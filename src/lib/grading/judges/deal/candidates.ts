/** The replies that are worth trying at a question. */
import type { Ask } from '../../core/run.js';
import type { Facts } from '../../dialogue/facts.js';
import { menuOf } from '../../dialogue/menus.js';
import { asksForEnter, asksForName, asksYesOrNo, questionOf } from '../../dialogue/prompts.js';
import { PLAYER_NAME } from '../../dialogue/speaker.js';
import { plainLines, wordsIn } from '../../dialogue/text.js';
import { ASKS, DOOR_NAMES, USUAL_REPLIES } from './phrases.js';

const MOST_OWN_WORDS = 16;

/** `offered` are the replies that the question names, and `others` are guesses. */
export function candidatesFor(facts: Facts, ask: Ask): { offered: string[]; others: string[] } {
  const question = questionOf(ask);
  const shown = ` ${wordsIn(plainLines(`${ask.said}\n${ask.prompt}`).slice(-4).join(' ')).join(' ')} `;
  const asked = ` ${wordsIn(question).join(' ')} `;
  const holds =
    (text: string) =>
    (reply: string): boolean =>
      text.includes(` ${reply.toLowerCase()} `);
  const own = [...new Set(facts.compared)]
    .filter((word) => /^[^\n_]{1,20}$/.test(word))
    .slice(0, MOST_OWN_WORDS);
  if (asksForName(question)) return { offered: [PLAYER_NAME], others: [] };
  const doors = DOOR_NAMES.filter((names) => names.every(holds(shown))).flat();
  if (asksForEnter(question)) return { offered: ['', ...own.filter(holds(asked))], others: [] };
  const offered = new Set([
    ...(ASKS.forDoor.test(question) && !asksYesOrNo(question) ? [...doors, '1'] : []),
    ...own.filter(holds(asked)),
    ...menuOf(ask).map(({ key }) => key),
    ...(asksYesOrNo(question) ? ['yes', 'y', 'no', 'n'] : []),
    ...(question.match(/\b\d\b/g) ?? []),
    ...['keep', 'deal'].filter(holds(asked)),
  ]);
  const others = new Set(['', ...own, ...doors, ...USUAL_REPLIES]);
  return { offered: [...offered], others: [...others].filter((reply) => !offered.has(reply)) };
}
