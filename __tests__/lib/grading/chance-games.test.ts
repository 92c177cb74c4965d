/** deal, guess, 8ball and username: each solution, its known mistakes, and small changes to it. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { scratchFolder } from '../../support/binary.js';
import { folderOf, gradeByStudent, withPython } from '../../support/grading.js';

const scratch = scratchFolder();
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
    ['pass', '', 'You rolled {first} and {second}.', 'Both dice (2) say {"*" * first} {"*" * second}.'],
    ['fail', 'a low, a medium and a big', '0.05', '0.5'],
    ['fail', 'never multiplies by 0.25, 2 or 25', 'random.choice(choices)', 'choices[random.randrange(3)]'],
    ['fail', 'cannot give every sum', 'randint', 'randrange'],
    ['fail', 'no two dice can give', '(first + second)', 'first + second'],
    ['fail', 'does not fit its dice', '(first + second)', 'random.randint(2, 12)'],
    ['fail', 'only ever rolls doubles', 'second = random.randint(1, 6)', 'second = first'],
    ['fail', 'goes on to the doors', 'else:\n        play', 'if True:\n        play'],
    ['fail', 'treats "deal" as "keep"', '== "keep"', '== "keep" or "Keep"'],
    ['fail', "another door's prize", 'home ${doors[picked]}', 'home ${doors[richer]}'],
  ],
  guess: [
    ['pass', '', SECRET, 'int(random.random() * 50) + 1'],
    ['pass', '', '    secret = r', '    print(random.choice(["Hi", "Yo"]), input("Enter name: "))\n    secret = r'],
    ['pass', '', 'Congratulations. You figured it out in', 'Bingo!'],
    ['pass', '', NEXT_GUESS, '        guess = int(input(f"You got it wrong {tries} times. Guess again? "))\n'],
    ['pass', 'misspells "very warm"', 'very warm', 'vary warm'],
    ['review', "not in the exercise's words", 'very cold', 'chilly'],
    ['review', 'ends after 10 guesses', NEXT_GUESS, `        if tries == 10: return print("Game over")\n${NEXT_GUESS}`],
    ['fail', 'only picks secrets from 1 to 49', 'randint', 'randrange'],
    ['fail', 'a secret that no guess finds', 'randint(1', 'randint(0'],
    ['fail', 'the same secret', SECRET, `random.seed(4) or ${SECRET}`],
    ['fail', 'a new secret for every guess', NEXT_GUESS, `${NEXT_GUESS}        secret = ${SECRET}\n`],
    ['fail', 'how many tries', ' You figured it out in {tries} {word}.', ''],
    ['fail', 'wrong closing remark', 'tries <= 9', 'tries <= 10'],
    ['fail', 'wrong closing remark', 'tries <= 4', 'tries == 2 or 3 or 4'],
    ['fail', 'points the wrong way', '"too low" if guess < secret else "too high"', '"go lower" if guess < secret else "go higher"'],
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
    ['fail', 'more than one answer', ANSWER, `${ANSWER}, "\\n", ${ANSWER}`],
  ],
  username: [
    ['pass', '', '        if verdict(name) ==', '        if verdict(name) == "taken": print(name + "7 is available.")\n        if verdict(name) =='],
    ['fail', 'accepts a name of 21 characters', '> LONGEST', '> LONGEST + 1'],
    ['fail', "accepts a member's name", 'in USERS', 'in USERS[:-1]'],
  ],
};

for (const [game, changes] of Object.entries(CHANGES)) {
  withPython(game, () => {
    const solution = solutionOf(game);
    const mistakes = readdirSync(`exercises/${game}/mistakes`).map((name) => {
      const source = readFileSync(`exercises/${game}/mistakes/${name}`, 'utf8');
      return { name, source, verdict: 'fail', reason: source.split('"""')[1] };
    });
    const changed = changes.map(([verdict, reason, before, after]) => {
      const source = solution.replaceAll(before, () => after);
      return { name: JSON.stringify(after), source, verdict, reason };
    });
    const programs = [...mistakes, ...changed].map((one, index) => ({
      ...one,
      key: `student-${index}`,
    }));
    let results;

    beforeAll(() => {
      const all = [{ key: 'model', source: solution }, ...programs];
      const files = all.map(({ key, source }) => [`${key}/${game}.py`, source]);
      results = gradeByStudent([folderOf(scratch, Object.fromEntries(files))], {
        timeout: 600_000,
      });
    });

    test('the solution passes, with no remark', () => {
      expect(results.model).toMatchObject({ verdict: 'pass', remarks: [] });
    });

    test.each(programs)('$verdict $reason: $name', ({ key, source, verdict, reason }) => {
      expect(source).not.toBe(solution);
      expect(results[key]).toMatchObject({ verdict, reason: expect.stringContaining(reason) });
    });
  });
}

withPython('an assignment', () => {
  test.each([10, 100, 1000])('may set the highest secret to %i', (highest) => {
    const folder = folderOf(scratch, {
      'unit.yaml': `parts:\n  - exercises:\n      guess: { highest: ${highest} }\n`,
      'class/set/guess.py': solutionOf('guess').replace('= 50', `= ${highest}`),
      'class/usual/guess.py': solutionOf('guess'),
    });
    const { set, usual } = gradeByStudent([
      join(folder, 'class'),
      '--assignment',
      join(folder, 'unit.yaml'),
    ]);
    expect([set.verdict, usual.verdict]).toEqual(['pass', 'fail']);
  });
});
