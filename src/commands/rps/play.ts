/** `rps`, played: the throws come from arguments, a pipe or a person. */
import { badValue } from '../../lib/errors.js';
import { THROWS } from '../../lib/exercises/rps.js';
import { createAi, type Level } from '../../lib/rps/ai.js';
import { Giveaway } from '../../lib/rps/giveaway.js';
import type { Move } from '../../lib/rps/moves.js';
import { type Answer, makeInitials, parseAnswer } from '../../lib/rps/notation.js';
import { type Dialogue, InputEnded } from '../../lib/terminal/dialogue.js';
import type { Io } from '../../lib/terminal/io.js';
import { plural } from '../../lib/text.js';
import { emptyInput, joined } from '../shared/items.js';
import { Score } from './score.js';

export async function play(args: string[], level: Level, rounds: number, io: Io): Promise<void> {
  const ai = createAi(level, io.random());
  const player = io.dialogue();
  const { green, red, bold } = io.narrationColors;
  const endings = { win: green('you win'), lose: red('you lose'), draw: 'draw' };
  const score = new Score();
  // The random level reads nobody, so nothing can give a player away to it.
  const giveaway = level === 'hard' && io.err.isTerminal ? new Giveaway() : undefined;
  const record: Record<'you' | 'ai', Move[]> = { you: [], ai: [] };

  const throws =
    args.length > 0 ? parseAnswer(joined(args)[0]).throws : askForThrows(player, score, io);
  for await (const thrown of throws) {
    const { choice } = ai;
    const ending = endings[score.add(thrown, choice)];
    player.tell(`Round ${score.rounds}: ${THROWS[thrown]} vs ${THROWS[choice]}, ${ending}`);
    giveaway?.add(thrown, choice);
    if (io.json) {
      record.you.push(thrown);
      record.ai.push(choice);
    }
    if (score.rounds === rounds) break;
    ai.learn(thrown, choice);
  }

  const { wins, losses, draws } = score;
  const counts = [plural(wins, 'win'), plural(losses, 'loss', 'losses'), plural(draws, 'draw')];
  player.tell(bold(`Score: ${counts.join(', ')}`));
  const habit = giveaway?.describe();
  if (habit !== undefined) io.err.line(`What gave you away: ${habit}.`);
  io.result({ you: makeInitials(record.you), ai: makeInitials(record.ai), wins, losses, draws });
}

/** The player's throws, until they quit or their input ends. */
async function* askForThrows(player: Dialogue, score: Score, io: Io): AsyncGenerator<Move> {
  let isEmpty = true;
  const parse = (text: string): Answer => {
    isEmpty = false;
    const answer = parseAnswer(text);
    // From a keyboard, "rr" is more often a slip than a plan.
    if (!io.isPiped && answer.throws.length > 1) {
      throw badValue(text, 'is more than one throw: give one for each round');
    }
    return answer;
  };
  try {
    for (;;) {
      const prompt = `Your throw? (you ${score.wins}, AI ${score.losses})`;
      const { throws, quits } = await player.ask({ prompt, parse, choices: [...THROWS, 'quit'] });
      yield* throws;
      if (quits) return;
    }
  } catch (error) {
    if (!(error instanceof InputEnded)) throw error;
    if (isEmpty) throw emptyInput();
  }
}
