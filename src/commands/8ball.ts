import { shakeEightBall } from '../lib/exercises/eight-ball.js';
import type { CommandSpec } from './shared/command.js';
import { answerEach, joined } from './shared/items.js';

export const command: CommandSpec<object> = {
  description: 'Gives one of the twenty answers of the Magic 8 Ball to each question.',
  operands: { '[question...]': 'the words of one question' },
  examples: ['pyfinal 8ball "Will it rain?"', 'pyfinal 8ball --seed 7 < questions.txt'],

  run(args, _, io) {
    const random = io.random();
    return answerEach(joined(args), io, {
      prompt: 'What is your question?',
      parse: (question) => question,
      answer(question) {
        const fortune = shakeEightBall(random);
        io.answer(fortune.answer, { question, ...fortune });
      },
    });
  },
};
