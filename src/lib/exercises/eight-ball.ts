import { pick, type Random } from '../random.js';

export interface Fortune {
  answer: string;
  kind: 'yes' | 'maybe' | 'no';
}

const YES = [
  'It is certain',
  'It is decidedly so',
  'Without a doubt',
  'Yes definitely',
  'You may rely on it',
  'As I see it, yes',
  'Most likely',
  'Outlook good',
  'Yes',
  'Signs point to yes',
];
const MAYBE = [
  'Reply hazy, try again',
  'Ask again later',
  'Better not tell you now',
  'Cannot predict now',
  'Concentrate and ask again',
];
const NO = [
  "Don't count on it",
  'My reply is no',
  'My sources say no',
  'Outlook not so good',
  'Very doubtful',
];

export const FORTUNES: readonly Fortune[] = [
  ...YES.map((answer): Fortune => ({ answer, kind: 'yes' })),
  ...MAYBE.map((answer): Fortune => ({ answer, kind: 'maybe' })),
  ...NO.map((answer): Fortune => ({ answer, kind: 'no' })),
];

/** One of the twenty answers, each equally likely. */
export function shakeEightBall(random: Random): Fortune {
  return { ...pick(FORTUNES, random) };
}
