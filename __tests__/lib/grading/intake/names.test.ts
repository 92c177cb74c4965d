import { expect, test } from '@jest/globals';
import { builtInExercises } from '../../../../src/lib/grading/disk/exercises.js';
import { NameReader } from '../../../../src/lib/grading/intake/file-names.js';
import { stemOf } from '../../../../src/lib/grading/intake/kinds.js';
import { exercise } from '../../../support/hand-in.js';

const read = (name, exercises = builtInExercises()) => new NameReader(exercises).read(stemOf(name));

const NAMES = {
  prime: `FinalProject6.py, finalproject 6.py, FinalProject(6).py, FinalProject6-1.py, FinalProject6 (2).py,
    MyName_FinalProject6.py, Copy of FinalProject6_v2.py, Project6.py, is_prime.py, isprime.py, PrimeNumbers.py,
    FinalProject6.py.py, FinalProject6-1.py.txt, FinalProject6.py-1.txt, FinalProject6, FinalProject6.ipynb,
    final_project_06.PY, Final Project #6.py, fp6.py, proj_6.py, FinalProjectSix.py, final6.py, prime_final2.py,
    11_check_prime.py, Sam_Deal_FinalProject6.py, smithfinalproject6.py, FinalProjet6.py, FinalProject6.v2.py,
    primechecker.py, Project 6 - Prime.py, FinalProject6final.py, FinalProject-6.py`,
  'project-1': 'FinalProject1.py, FinalProject1-1.py, Project1 (1).py',
  connect4: 'FinalProject11.py, Ana Project11.py, ConnectFour.py, connect_4_game.py',
  letters: 'Project10.py, count_letters.py, LetterCounter.py, number_of_letters.py',
  average: 'AverageCalculator.py, mean_median_mode.py, averages.py, stats.py, avg.py',
  yatzee: 'dice_poker.py, Yacht or Dice Poker.py, yahtzee2.py, yatzy.py',
  fibonacci: 'Fibonnaci series.py, fibbonacci.py, fib.py, 6 Fibonacci.py',
  dedupe: 'remove_duplicates.py, RemoveDuplicate.py, removeduplicates.py, remove_dups.py',
  reverse: 'reverse_string.py, ReverseWord.py, stringreverser.py, backwards.py, reverse_letters.py',
  'feet-to-yards': 'FeetToYards.py, feet2yards.py, ft_to_yd.py, yard_converter.py',
  'pig-latin': 'PygLatinTranslator.py, piglatin_ana.py, pyg.py',
  rps: 'RockPaperScissors_v3.py, rps-cm.py, RPSGame.py, rock_paper_scisors.py',
  '8ball': 'magic8ball.py, Magic_Eight_Ball.py, 8-ball.py',
  guess: 'guessgame.py, NumberGuessingGame.py, guess_the_number.py',
  age: 'AgeCalculator.py, my_age.py, agecalc.py',
  deal: "Make_A_Deal.py, Let's Make a Deal.py",
  dmv: 'DMV.py, drivers_license.py',
  username: 'user_name.py, UsernameChecker.py',
  none: `main.py, lab3.py, 6.py, homework.py, page.py, ideal.py, Ex_15.py, FinalProject.py, final-1.py, final_v2.py,
    Project60.py, prime_and_factorial.py, Project6_reverse.py, Projects6and7.py, letter_grade.py, primer.py`,
};

test.each(Object.entries(NAMES))('names that give %s', (name, list) => {
  const misread = list
    .split(/,\s+/)
    .map((file) => [file, read(file).exercise?.name ?? 'none'])
    .filter(([, found]) => found !== name);
  expect(misread).toEqual([]);
});

test("a teacher's own exercise comes before a built-in one", () => {
  const own = { ...exercise('age'), name: 'temperature', title: 'Heat', isBuiltIn: false };
  expect(read('TemperatureConverter.py', [own, ...builtInExercises()]).exercise).toBe(own);
});

test.each([
  ['Copy of FinalProject6_v2 (1).py', ''],
  ['prime_number_checker.py', ''],
  ['José García - FinalProject6-1.py', 'José García'],
  ['student-02_prime.py', 'student 02'],
  ['1234567_prime.py', '1234567'],
])('what %s says of its author', (file, words) => {
  expect(read(file).signature.join(' ')).toBe(words);
});
