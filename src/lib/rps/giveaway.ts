import { THROWS } from '../exercises/rps.js';
import { withCommas } from '../text.js';
import { Throws, type Seat } from './history.js';
import { MOVES, payoff, rotate, type Move } from './moves.js';

/** Something that a player might tend to do, in words that they would know it by. */
interface Habit {
  words: string;
  /** How many rounds must have been played before it can show. */
  after: number;
  applies: (player: Seat) => boolean;
  expects: (player: Seat) => Move;
}

/** With this much evidence, a player who throws at random is seldom told of a habit. */
const ENOUGH_EVIDENCE = 6.5;
const LONGEST_CYCLE = 8;

const always = (): boolean => true;

/** Of two that fit a game equally well, the earlier is named. */
function possibleHabits(): Habit[] {
  const habits: Habit[] = [];
  const add = (
    words: string,
    after: number,
    expects: Habit['expects'],
    applies: Habit['applies'] = always,
  ): void => {
    habits.push({ words, after, expects, applies });
  };
  const related = (it: string): string[] => [
    `repeated ${it}`,
    `threw what beats ${it}`,
    `threw what loses to ${it}`,
  ];

  for (const move of MOVES) add(`you threw ${THROWS[move]}`, 0, () => move);
  for (const steps of MOVES) {
    const ownWords = `you ${related('your last throw')[steps]}`;
    const fromOwn = ({ own }: Seat): Move => rotate(own.ago(1), steps);
    add(ownWords, 1, fromOwn);
    ['loss', 'draw', 'win'].forEach((outcome, index) => {
      add(
        `after a ${outcome}, ${ownWords}`,
        1,
        fromOwn,
        ({ own, other }) => payoff(own.ago(1), other.ago(1)) === index - 1,
      );
    });
  }
  for (const steps of MOVES) {
    add(`you ${related("the AI's last throw")[steps]}`, 1, ({ other }) =>
      rotate(other.ago(1), steps),
    );
  }
  for (const last of MOVES) {
    for (const move of MOVES) {
      const next = `you threw ${THROWS[move]}`;
      add(
        `after your ${THROWS[last]}, ${next}`,
        1,
        () => move,
        ({ own }) => own.ago(1) === last,
      );
      add(
        `after the AI's ${THROWS[last]}, ${next}`,
        1,
        () => move,
        ({ other }) => other.ago(1) === last,
      );
    }
  }
  add(
    'after two different throws, you threw the third',
    2,
    ({ own }) => rotate(own.ago(1), own.step(1)),
    ({ own }) => own.step(1) !== 0,
  );
  for (let ago = 2; ago <= LONGEST_CYCLE; ago++) {
    add(`you repeated your throw of ${ago} rounds before`, ago, ({ own }) => own.ago(ago));
  }
  return habits;
}

/** Watches a game for the habit that gave the player away. */
export class Giveaway {
  private readonly player = { own: new Throws(), other: new Throws() };
  private readonly records = possibleHabits().map((habit) => ({
    habit,
    chances: 0,
    times: 0,
    cost: 0,
  }));

  add(playerThrew: Move, aiThrew: Move): void {
    const { player } = this;
    for (const record of this.records) {
      const { after, applies, expects } = record.habit;
      if (player.own.count < after || !applies(player)) continue;
      record.chances++;
      if (expects(player) !== playerThrew) continue;
      record.times++;
      record.cost += payoff(aiThrew, playerThrew);
    }
    player.own.add(playerThrew);
    player.other.add(aiThrew);
  }

  /** Of the habits that cost the player rounds, the one least like luck, if any is clear. */
  describe(): string | undefined {
    let most = ENOUGH_EVIDENCE;
    let description: string | undefined;
    for (const { habit, chances, times, cost } of this.records) {
      const found = evidence(times, chances);
      if (cost <= 0 || found <= most) continue;
      most = found;
      description = `${habit.words} ${withCommas(times)} times out of ${withCommas(chances)}`;
    }
    return description;
  }
}

/** The logarithm of how much better a habit explains the count than one chance in three does. */
function evidence(times: number, chances: number): number {
  if (3 * times <= chances) return 0;
  const term = (count: number, share: number): number =>
    count === 0 ? 0 : count * Math.log(count / (chances * share));
  return term(times, 1 / 3) + term(chances - times, 2 / 3);
}
