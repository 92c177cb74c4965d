import { withPython } from '../../../support/grading.js';
import { testVariants } from '../../../support/variants.js';

const PROGRAM = `import random
HANDS = ["rock", "paper", "scissors"]
past = []
# set-up
while True:
    mine = HANDS.index(input("Rock, paper or scissors? "))
    theirs = random.randrange(3)
    print("The computer chose", HANDS[theirs])
    print(["A draw", "You win", "You lose"][(mine - theirs) % 3])
    past.append(mine)
`;
const ASK = 'HANDS.index(input("Rock, paper or scissors? "))';
const SHOW = 'print("The computer chose", HANDS[theirs])';
const WORDS = '"A draw", "You win", "You lose"';
const PICTURES = [SHOW, 'print(["(#)", "[_]", "8<"][theirs])'];
const SWAPPED = ['(mine - theirs)', '(theirs - mine)'];
const NICKNAMES = [
  [SHOW, 'print("Gizmo picked", HANDS[theirs])'],
  [WORDS, '"Tie", "Champ wins", "Gizmo wins"'],
];
const LEARNS = ['random.randrange(3)', '(past[-1] + 1) % 3 if past else 0'];
const SECOND_PERSON = [
  ['random.randrange(3)', ASK],
  [SHOW, ''],
  [WORDS, '"Tie", "Player 1 wins", "Player 2 wins"'],
];
const saying = (words) => ['pass', '', [WORDS, words]];
const adding = (code) => ['past.append(mine)', code];

withPython('Rock Paper Scissors', () => {
  testVariants('rps', PROGRAM, {
    'keys before the throws, and a range after': [
      'pass',
      '',
      [ASK, 'int(input("0 for rock, 1 for paper, 2 for scissors, or 3-9 to stop: "))'],
    ],
    'keys after the throws, in another order': [
      'pass',
      '',
      [ASK, '[1, 0, 2][int(input("Paper (1), rock (2), scissors (3): ")) - 1]'],
    ],
    'keys after the throws, and a number before': [
      'pass',
      '',
      [ASK, 'int(input("Best of 3. Rock (1), paper (2), scissors (3): ")) - 1'],
    ],
    'capitals only': ['pass', '', ['"rock", "paper", "scissors"', '"Rock", "Paper", "Scissors"']],
    'a menu, a name and a count first': [
      'pass',
      '',
      [
        '# set-up',
        'while input("1. Rules\\n2. Play\\nChoice: ") != "2":\n    print("Rock beats scissors")\ninput("Name? ")\nint(input("Up to? "))',
      ],
    ],
    nicknames: ['pass', '', ...NICKNAMES],
    'the throw as the winner': saying('"Tie", HANDS[mine] + " wins", HANDS[theirs] + " wins"'),
    'a draw in words of its own': saying('"Snap", "You win", "I win"'),
    '"I" for the player': saying('"Tie", "I win", "Computer wins"'),
    'a win in words of its own': saying('"Tie", "Hooray", "You lose"'),
    'praise and comfort': saying('"Same", "Congratulations!", "Better luck next time"'),
    'both throws before a bare result': [
      ...saying('"Tie", "Win", "Lose"'),
      [SHOW, 'print(HANDS[mine], "vs", HANDS[theirs], end=" = ")'],
    ],
    'the throw that covers the other': saying(
      '"Tie", HANDS[mine] + " cuts " + HANDS[theirs], HANDS[theirs] + " covers " + HANDS[mine]',
    ),
    'a passive': saying('"Nobody wins", "You beat me", "You were beaten"'),
    'a point each for a draw': saying('"A draw. You get 1 point", "You win", "You lose"'),
    'a score after each round': [
      'pass',
      '',
      adding('print("Wins:", mine, "Your win rate is", theirs, "%")'),
    ],
    'a summary that differs from the round': [
      'pass',
      '',
      adding('print("You", ["lose", "win"][mine == 1], "the match")'),
    ],
    'a computer that learns': ['pass', '', LEARNS],
    'a lizard': [
      'pass',
      '',
      [
        'random.randrange(3)',
        'random.randrange(4)\n    if theirs == 3:\n        print("Lizard!", ["You win", "You lose", "You win"][mine])\n        continue',
      ],
    ],

    'pictures, swapped': ['fail', 'winning and losing are swapped', PICTURES, SWAPPED],
    'pictures, and an outcome by chance': [
      'fail',
      'fit no one throw',
      PICTURES,
      ['(mine - theirs) % 3', 'theirs'],
    ],
    'nicknames, swapped': ['fail', 'gives the wrong result', ...NICKNAMES, SWAPPED],
    'a computer that learns, wrong in later rounds': [
      'fail',
      'gives the wrong result',
      LEARNS,
      ['(mine - theirs) % 3', '(mine - theirs) % 3 if theirs < 2 else 0'],
    ],
    'one throw for ever': ['fail', 'never chose rock or scissors', ['random.randrange(3)', '1']],
    'two throws': ['fail', 'between two values', ['randrange(3)', 'randrange(2)']],
    'one choice for all the rounds': [
      'fail',
      'the same throw in every round',
      ['    theirs = random.randrange(3)\n', ''],
      ['# set-up', 'theirs = random.randrange(3)'],
    ],
    'our throw shown, and not its own': [
      'fail',
      'does not show',
      [SHOW, 'print("You chose", HANDS[mine])'],
    ],
    'a pair with no result': [
      'fail',
      'does not say who won',
      ['    print(["A', '    if (mine, theirs) != (2, 0): print(["A'],
    ],
    'a computer that peeks': ['fail', 'always decided', ['random.randrange(3)', '(mine + 1) % 3']],
    'None for a loss': ['fail', 'does not say who won', ['"You lose"', 'None']],
    'its throw called ours': [
      'fail',
      'says that the player chose',
      ['The computer chose', 'You chose'],
    ],
    'the right rule, and the wrong result': [
      'fail',
      'gives the wrong result',
      ['"You lose"', 'HANDS[theirs] + " beats " + HANDS[mine] + " so you win"'],
    ],
    'always a loss': ['fail', 'gives the wrong result', ['(mine - theirs) % 3', '2']],
    'a draw that is also a loss': ['fail', 'two results', ['"A draw"', '"A draw\\nYou lose"']],
    'a fourth throw that crashes': ['fail', 'IndexError', ['randrange(3)', 'randint(0, 3)']],
    'two people, swapped': ['fail', 'gives the wrong result', ...SECOND_PERSON, SWAPPED],

    'two people': ['review', 'has no computer', ...SECOND_PERSON],
    'outcomes in another language': [
      'review',
      'words that the grader can read',
      [WORDS, '"Empate", "Ganaste", "Perdiste"'],
    ],
  });
});
