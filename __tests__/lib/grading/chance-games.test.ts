/** deal, guess, 8ball and username: each solution, and small changes to it. */
import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { builtInExercises, parseExercise } from '../../../src/lib/grading/disk/exercises.js';
import { wordCause, wordFinding } from '../../../src/lib/grading/wording/index.js';
import { graderFor } from '../../support/engine.js';
import { inFullRun, sampleOf } from '../../support/full-run.js';

const { grade } = graderFor();
const solutionOf = (game) => readFileSync(`exercises/${game}/solution.py`, 'utf8');
const SECRET = 'random.randint(1, HIGHEST)';
const NEXT_GUESS = '        guess = ask_for_guess()\n';
const ANSWER = 'random.choice(ANSWERS)';

/** The verdict, what its reason says, the text of the solution that changes, and its new text. */
// prettier-ignore
const CHANGES = {
  deal: [
    ['pass', '', '    input("Are you', '    print(f"Up to ${cash * 25}!")\n    input("Are you'],
    ['pass', '', '    first = r', '    print("Contestant", random.randint(100, 999))\n    first = r'],
    ['pass', '', '. Goodbye!")', '.", fill_doors(cash))'],
    ['pass', '', 'was ${doors', 'was {doors'],
    ['pass', '', '} is ${', '} ${'],
    ['pass', '', 'You rolled {first} and {second}.', 'Both dice (2) say {chr(42) * first} {chr(42) * second}.'],
    ['fail', 'a low, a medium and a big', '0.05', '0.5'],
    ['fail', 'never multiplied by 0.25, 2 or 25', 'random.choice(choices)', 'choices[random.randrange(3)]'],
    ['fail', 'never rolled a sum of 12', 'randint', 'randrange'],
    ['fail', 'no two dice can give', '(first + second)', 'first + second'],
    ['fail', 'does not fit its dice', '(first + second)', 'random.randint(2, 12)'],
    ['fail', 'never rolled an odd sum', 'second = random.randint(1, 6)', 'second = first'],
    ['fail', 'goes on to the doors', 'else:\n        play', 'if True:\n        play'],
    ['fail', 'the same for "deal" as for "keep"', '== "keep"', '== "keep" or "Keep"'],
    ['fail', "not their door's", 'home ${doors[picked]}', 'home ${doors[richer]}'],
    ['fail', "not their door's", 'home ${doors[picked]}', 'home ${cash}'],
    ['fail', 'some other amount', 'home ${cash}.', 'home ${first}.'],
    ['fail', 'a low, a medium and a big', '[0, 0.05', '[1, 0.05'],
    ['fail', 'never rolled a sum of 12', 'second = random.randint(1, 6)', 'second = random.randint(1, 5)'],
    ['fail', 'does not fit its dice', '{first} and {second}', '{first} and {first}'],
    ['fail', 'the wrong door first', '] < doors[', '] > doors['],
    ['fail', 'mix them with random.shuffle()', 'random.shuffle(prizes)', 'pass'],
    ['fail', "the wrong door's number", 'door {richer}', 'door {poorer}'],
    ['fail', "the wrong door's number", '{picked} is ${doors[picked]}', '{picked} is ${doors[poorer]}'],
    ['fail', "before the player's own", 'print(f"Behind door {picked}', 'str(f"Behind door {picked}'],
    ['fail', 'crashes with KeyError', '{1: prizes', '{2: prizes'],
    ['pass', '', /\$\{(doors\[\w+\])\}/g, "{$1 or 'a goat'}"],
    ['fail', 'without waiting for Enter', 'input("Are you', 'print("Are you'],
    ['fail', 'without waiting for Enter', 'input("Press Enter to open', 'print("Press Enter to open'],
    ['fail', 'the very same game', '    first = r', '    random.seed(3)\n    first = r'],
    ['review', 'before one is picked', '    picked = ', '    print(doors)\n    picked = '],
    ['pass', 'does not say goodbye', ' Goodbye!', ''],
  ],
  guess: [
    ['pass', '', SECRET, 'int(random.random() * 50) + 1'],
    ['pass', '', '    secret = r', '    print(random.choice(["Hi", "Yo"]), input("Enter name: "))\n    secret = r'],
    ['pass', '', 'Congratulations. You figured it out in', 'Bingo!'],
    ['pass', '', NEXT_GUESS, '        guess = int(input(f"You got it wrong {tries} times. Guess again? "))\n'],
    ['pass', '', '    word = ', '    return input(f"Bingo! Tries: {tries}. Press Enter to exit")\n    word = '],
    ['pass', '', '    word = ', '    print("Stimmt!", tries); return input("Nochmal? (j/n) ") == "j" and main()\n    word = '],
    ['pass', '', '"scalding hot"', '"scalding hot, you almost got it"'],
    ['pass', '', 'print(closing_remark(tries))', 'print("Okay, bye")'],
    ['pass', 'misspells "very warm"', 'very warm', 'vary warm'],
    ['review', "not in the exercise's words", 'very cold', 'chilly'],
    ['review', 'ends after 10 guesses', NEXT_GUESS, `        if tries == 10: return print("Game over")\n${NEXT_GUESS}`],
    ['fail', 'only picks secrets from 1 to 49', 'randint', 'randrange'],
    ['fail', 'a secret that no guess from 1 to 50 finds', 'randint(1', 'randint(0'],
    ['fail', 'the same secret', SECRET, `random.seed(4) or ${SECRET}`],
    ['fail', 'a new secret for every guess', NEXT_GUESS, `${NEXT_GUESS}        secret = ${SECRET}\n`],
    ['fail', 'how many tries', ' You figured it out in {tries} {word}.', ''],
    ['fail', 'wrong closing remark', 'tries <= 9', 'tries <= 10'],
    ['fail', 'wrong closing remark', 'tries <= 4', 'tries == 2 or 3 or 4'],
    ['fail', 'points the wrong way', '"too low" if guess < secret else "too high"', '"go lower" if guess < secret else "go higher"'],
    ['fail', 'use abs()', 'abs(guess - secret)', 'guess - secret'],
    ['fail', '21 away', '<= 20', '<= 21'],
    ['fail', 'one too high', 'tries = 1', 'tries = 2'],
    ['fail', 'is right, and with the same secret', 'guess != secret', 'abs(guess - secret) > 1'],
    ['fail', 'how hot or cold', '{temperature(abs(guess - secret))} ', ''],
  ],
  '8ball': [
    ['pass', '', ANSWER, 'ANSWERS[int(random.random() * 20)]'],
    ['pass', '', ANSWER, `random.choice(["Hmm", "Well"]), "\\nI say", ${ANSWER}`],
    ['pass', '', ANSWER, `__import__("textwrap").fill(${ANSWER}, 10)`],
    ['pass', '', 'What is your question?', 'Do you have a question?'],
    ['review', 'type a question', 'What is your question?', 'Press Enter to shake'],
    ['review', 'answers of its own', '"Yes",', '"Yes", "No way",'],
    ['fail', 'never "It is certain"', ANSWER, 'ANSWERS[random.randint(1, 19)]'],
    ['fail', 'never "Very doubtful"', ANSWER, 'ANSWERS[int(random.random() * 19)]'],
    ['fail', 'prints no answer', 'print(', 'str('],
    ['fail', 'a comma is missing', '"Most likely",', '"Most likely"'],
    ['fail', 'only 9 of the twenty', ANSWER, 'random.choice(ANSWERS[:9] + ["Maybe"])'],
    ['pass', '', '    input("What', '    while input("Say open: ") != "open": pass\n    input("What'],
    ['fail', 'more than one answer', ANSWER, `${ANSWER}, "\\n", ${ANSWER}`],
  ],
  username: [
    ['pass', '', '        if verdict(name) ==', '        if verdict(name) == "taken": print(name + "7 is available.")\n        if verdict(name) =='],
    ['pass', '', '        print(f"{name} is', '        if name in ["quit", "exit", "stop"]: return print("Bye")\n        print(f"{name} is'],
    ['pass', 'a list of 9 members', '    "root",\n', ''],
    ['fail', 'the wrong reason', 'return "taken"', 'return "too long"'],
    ['fail', 'put both names in lower case', 'name.lower()', 'name'],
    ['fail', 'accepts a name of 21 characters', '> LONGEST', '> LONGEST + 1'],
    ['fail', "accepts a member's name", 'in USERS', 'in USERS[:-1]'],
  ],
};

const SAMPLES = {
  deal: ['Making the deal', 'Keeping the cash'],
  guess: ['A whole game'],
  '8ball': ['A question'],
  username: ['An accepted name', 'Too short', 'Too long', 'A taken name'],
};

describe.each(Object.entries(CHANGES))('%s', (game, changes) => {
  const solution = solutionOf(game);

  test('the solution passes with no remark, and its samples are a record of its runs', async () => {
    const { verdict, remarks, samples } = await grade(game, solution);
    expect([verdict, remarks]).toEqual(['pass', []]);
    expect(samples.map(({ caption }) => caption)).toEqual(SAMPLES[game]);
  });

  test.each(sampleOf(changes, 3, ([verdict]) => verdict))(
    '%s %s: %j',
    async (due, reason, before, after) => {
      const source = solution.replaceAll(before, after);
      expect(source).not.toBe(solution);
      const { verdict, finding, remarks } = await grade(game, source);
      const words = [
        ...[finding, ...remarks].map(wordFinding),
        finding.cause && wordCause(finding.cause),
      ];
      expect([verdict, words.join('; ')]).toEqual([due, expect.stringContaining(reason)]);
    },
  );
});

describe('guess', () => {
  test('a wrong hint is shown in a game that starts with its guess', async () => {
    const { evidence } = await grade('guess', solutionOf('guess').replace('<= 13', '< 13'));
    expect(evidence).toMatchObject({
      typed: [{ line: '13', isMadeUp: false }],
      expected: 'very cold (too low), as the secret is 26',
      got: 'Your guess is extremely cold (too low)',
    });
  });

  test('a game that ends on a limit is not taken to have been won', async () => {
    const source = `for _ in range(5):
    if input("Guess: ") == "42": break
    print("Cold")
else: input("Guess: "); print("That is enough")`;
    expect((await grade('guess', source)).finding.code).toBe('other-hints');
  });

  test.each([10, ...inFullRun(100, 1000)])(
    'the highest secret may be set to %i',
    async (highest) => {
      const usual = parseExercise('guess', builtInExercises());
      const exercise = { ...usual, settings: { ...usual.settings, highest } };
      const set = await grade(exercise, solutionOf('guess').replace('= 50', `= ${highest}`));
      const unset = await grade(exercise, solutionOf('guess'));
      expect([set.verdict, unset.verdict]).toEqual(['pass', 'fail']);
    },
  );
});
