import { playThrough } from './play-through.js';
import type { Rubric } from '../marking/rubric.js';
import { type Facts, spellingIn } from '../talking/facts.js';
import { menuOf } from '../talking/menus.js';
import { asksForEnter, asksYesOrNo } from '../talking/prompts.js';
import type { Script } from '../talking/speaker.js';

const MOST_STEPS = 12;

export const rubric = (): Rubric => ({
  examine(session) {
    const games = [
      ['deal', '1'],
      ['deal', '2'],
      ['deal', '3'],
      ['keep', '1'],
    ];
    const scripts = games.map(([choice, door]) =>
      session.converses
        ? script(choice, door, session.facts)
        : { lines: ['', choice, door, 'yes', '', '', ''], topic: /play/i },
    );
    return playThrough(session, scripts);
  },
});

/** Every question gets the reply that its wording asks for, and Enter if it asks for nothing. */
function script(choice: string, door: string, facts: Facts): Script {
  const spell = (word: string): string => spellingIn(facts, [word, word[0]]) ?? word;
  return {
    lines: Array.from({ length: MOST_STEPS }, () => (ask) => {
      const words = ask.prompt.trim() || ask.said.trim().split('\n').slice(-2).join(' ');
      return /type\W+(\w+)/i.exec(words)?.[1] ?? '';
    }),
    topic: /play|start/i,
    isOver: ({ said, prompt }) => /play again|another (game|round)/i.test(said + prompt),
    replyTo(question, ask) {
      if (asksForEnter(question)) return undefined;
      const entry = menuOf(ask).find(
        ({ label }) => label.toLowerCase().includes(choice) && !/keep.*deal/i.test(label),
      );
      if (entry !== undefined) return entry.key;
      if (/keep.*deal|deal.*keep/i.test(question) && !/y(es)?\W+no?\b/i.test(question))
        return spell(choice);
      const asksDoor =
        /door|\b1\W+2\W/i.test(question) &&
        /which|what|pick|choose|select|number|\b1\W+2\W/i.test(question);
      return asksDoor && !(asksYesOrNo(question) && /ready|sure/i.test(question))
        ? door
        : undefined;
    },
  };
}
