/** Gets past a game's opening questions, to the one that asks for a move. */
import { doubt } from '../../core/finding.js';
import type { Ask } from '../../core/run.js';
import { explore, offeredReplies, testedReplies } from '../../dialogue/explore.js';
import { menuOf } from '../../dialogue/menus.js';
import { NO } from '../../dialogue/phrases.js';
import { asksYesOrNo, questionOf } from '../../dialogue/prompts.js';
import { limitOf } from '../../engine/endings.js';
import { type RunTerms, type Session, Stopped } from '../../engine/session.js';
import { ASKS_TO_LEAVE, ASKS_WHO, NAMES } from './phrases.js';
import { type Opening, play, type Played, type Player, typing } from './play.js';

export interface GameSearch<Game> {
  /** The replies that this game's questions are likely to want, best first. */
  repliesTo(question: string, ask: Ask): string[];
  /** Tries the opening's last question as the one that asks for a move. */
  gameAt(opening: Opening): Promise<Game | undefined>;
}

const MOST_RUNS = 400;
const MOST_QUESTIONS = 10;
const MOST_REPLIES = 20;
/** For a menu, a size, a number of rounds or a sign, where the wording tells nothing. */
const USUAL_REPLIES = ['1', '2', '3', '6', 'X', 'O', ''];

/** Each game that can be reached from the program's first question. */
export async function* gamesIn<Game>(
  session: Session,
  search: GameSearch<Game>,
): AsyncGenerator<Game> {
  type Place = Opening & { game?: Game };

  async function reach(steps: Opening['steps'], mayRepeat = true): Promise<Place | undefined> {
    const { run } = await probe(session, { steps, ask: { said: '', prompt: '' } }, typing([]));
    const ask = session.converses ? run.turns.at(steps.length) : { said: '', prompt: '' };
    if (ask === undefined || (!mayRepeat && isRepeat({ steps, ask }))) return undefined;
    return { steps, ask, game: await search.gameAt({ steps, ask }) };
  }

  const start = await reach([]);
  if (start?.game) yield start.game;
  if (start === undefined || !session.converses) return;
  const places = explore(session, start, {
    maxRuns: MOST_RUNS,
    candidates(place) {
      if (place.game || place.steps.length === MOST_QUESTIONS) return [];
      const replies = repliesFor(place, session, search);
      // A question that comes again has refused our reply, or else is for the second player.
      const again = isRepeat(place) ? [] : [{ reply: replies[0], mayRepeat: true }];
      return [...replies.map((reply) => ({ reply, mayRepeat: false })), ...again];
    },
    follow: ({ steps, ask }, { reply, mayRepeat }) => reach([...steps, { ask, reply }], mayRepeat),
  });
  for await (const { game } of places) if (game) yield game;
}

/** Plays moves that may mean nothing to the program. A hang is too costly to meet twice. */
export async function probe(
  session: Session,
  opening: Opening,
  player: Player,
  terms: RunTerms = {},
): Promise<Played> {
  const played = await play(session, opening, player, { ...terms, isGuess: true });
  const { run } = played;
  if (run.ending.kind !== 'hang') return played;
  const finding = run.turns.length > 0 ? doubt('slow-game') : limitOf(run, session.timeoutSeconds);
  throw new Stopped({ run, finding });
}

function isRepeat({ steps, ask }: Opening): boolean {
  const labels = (one: Ask): string => String(menuOf(one).map(({ label }) => label));
  return steps.some(
    (step) =>
      questionOf(step.ask) === questionOf(ask) && ['', labels(step.ask)].includes(labels(ask)),
  );
}

function repliesFor(
  { steps, ask }: Opening,
  session: Session,
  search: GameSearch<unknown>,
): string[] {
  const question = questionOf(ask);
  const isNew = (reply: string): boolean => steps.every((step) => step.reply !== reply);
  const name = NAMES.find(isNew) ?? 'Charlie';
  if (ASKS_WHO.test(question) && menuOf(ask).length === 0 && !asksYesOrNo(question))
    return [name, ...['X', 'O'].filter(isNew)];
  const replies = new Set([
    ...(ASKS_TO_LEAVE.test(question) && asksYesOrNo(question) ? NO : []),
    ...search.repliesTo(question, ask),
    ...offeredReplies(ask, session.facts),
    name,
    ...USUAL_REPLIES,
    ...testedReplies(session.facts),
  ]);
  // Two players cannot share a sign, so a letter that was used comes last.
  const isUsedSign = (reply: string): number => Number(/^[XORB]$/i.test(reply) && !isNew(reply));
  return [...replies].slice(0, MOST_REPLIES).sort((a, b) => isUsedSign(a) - isUsedSign(b));
}
