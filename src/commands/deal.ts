import type { Colors } from 'picocolors/types.js';
import { InputError } from '../lib/errors.js';
import { type Deal, DOORS, openingOrder, parseDoor, setUpDeal } from '../lib/exercises/deal.js';
import { parseKeyword } from '../lib/input/keywords.js';
import type { Dialogue } from '../lib/terminal/dialogue.js';
import { drawDice } from '../lib/terminal/drawing.js';
import { dollars, drawDoors } from './deal/doors.js';
import { choiceOption, type CommandSpec, valueOption } from './shared/command.js';

const CHOICES = ['keep', 'deal'] as const;
type Choice = (typeof CHOICES)[number];

interface Options {
  choice?: Choice;
  door?: number;
}

export const command: CommandSpec<Options> = {
  description:
    "Let's Make a Deal: roll two dice for quick cash, then keep it or trade it for what is " +
    'behind one of three doors.',
  options: [
    choiceOption('--choice <choice>', 'answer ahead', CHOICES),
    valueOption('--door <n>', 'take the deal, and pick this door', parseDoor),
  ],
  examples: ['pyfinal deal', 'pyfinal deal --seed 42 --door 3'],

  async run(_, options, io) {
    if (options.choice === 'keep' && options.door !== undefined) {
      throw new InputError('--door takes the deal, so it cannot go with --choice keep: drop one');
    }
    const deal = setUpDeal(io.random());
    const host = new Host(deal, io.dialogue(), io.narrationColors);
    await host.roll();
    const choice = options.door === undefined ? (options.choice ?? (await host.offer())) : 'deal';
    const door = choice === 'keep' ? null : await host.showDoors(options.door);
    const opened = door === null ? [] : openingOrder(deal, door);
    const prize = door === null ? deal.quickCash : deal.doors[door - 1];
    if (door !== null) await host.open(opened);
    host.sayGoodbye(prize);
    const { dice, quickCash, doors } = deal;
    io.result({ dice, quickCash, choice, door, doors, opened, prize });
  },
};

class Host {
  constructor(
    private readonly deal: Deal,
    private readonly player: Dialogue,
    private readonly colors: Colors,
  ) {}

  async roll(): Promise<void> {
    const { dice, quickCash } = this.deal;
    this.player.tell(this.colors.bold("Welcome to Let's Make a Deal!"));
    this.player.tell('Roll two dice: each pip is worth $100.');
    await this.player.pause('Press Enter to roll.');
    this.player.tell(drawDice(dice));
    this.player.tell(`You rolled ${dice.join(' and ')}.`);
    this.player.tell(`Your quick cash is ${this.money(quickCash)}.`);
  }

  offer(): Promise<Choice> {
    return this.player.ask({
      prompt: 'Keep the cash, or make a deal?',
      choices: CHOICES,
      parse: (answer) => parseKeyword(answer, CHOICES),
    });
  }

  async showDoors(pickedAhead?: number): Promise<number> {
    this.player.tell('\nA deal it is! One door hides less, one\nmore, and one the Big Deal.');
    this.player.tell(drawDoors({ amounts: this.deal.doors, opened: [] }, this.colors));
    const question = { prompt: 'Which door?', choices: DOORS.map(String), parse: parseDoor };
    return pickedAhead ?? this.player.ask(question);
  }

  async open(order: number[]): Promise<void> {
    const [poorer, picked, last] = order;
    const reveal = (door: number, what: string): void => {
      const opened = order.slice(0, order.indexOf(door) + 1);
      this.player.tell(drawDoors({ amounts: this.deal.doors, opened, picked }, this.colors));
      this.player.tell(`${what} ${this.money(this.deal.doors[door - 1])}.`);
    };
    this.player.tell(`\nYou picked door ${picked}. Are you ready?`);
    await this.player.pause('Press Enter when you are.');
    reveal(poorer, `You passed up door ${poorer}, with`);
    this.player.tell('\nNow open your own door.');
    await this.player.pause('Press Enter to open it.');
    reveal(picked, `Your door ${picked} has`);
    this.player.tell('\nOne door is left.');
    await this.player.pause('Press Enter to see behind it.');
    reveal(last, `Door ${last} had`);
  }

  sayGoodbye(prize: number): void {
    this.player.tell(`\n${this.remarkOn(prize)}`);
    this.player.tell(`You take home ${this.money(prize)}. Goodbye!`);
  }

  private remarkOn(prize: number): string {
    const { quickCash, doors } = this.deal;
    if (prize === quickCash) return 'You keep the quick cash.';
    if (prize === Math.max(...doors)) return 'You won the Big Deal!';
    return prize > quickCash ? 'That beats your quick cash!' : 'Zonk! Better luck next time.';
  }

  private money(amount: number): string {
    return this.colors.green(dollars(amount));
  }
}
