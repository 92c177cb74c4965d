/** For a teacher's own exercises: calls, lines, files, rules, chance and grown cases. */

export const COURSE_FINDINGS = {
  differs: "is right on the teacher's cases, but {how}. The teacher decides whether that counts",
  'grown-case': 'differs from the model answer on a case that the grader added',

  'missing-name': 'has no {name}',
  'misspelt-name': 'has no {name}, though it has a {near}: the name must be exactly {name}',
  'wrong-value': 'returns a wrong value',
  'wrong-type': 'returns {got} where {expected} is wanted',
  'returns-something': 'returns a value, where it should return None',
  'call-asks': 'asks for input, where it should use its arguments',
  'calls-need-python': 'is not in Python 3, so its functions cannot be called',
  'returns-none': 'returns None',
  'prints-its-value': 'prints its answer, where it should return it',
  'returns-its-output': 'returns its answer, where it should print it',
  'does-not-raise': 'does not raise {error}',
  'raises-wrongly': 'raises {error}, where it should raise nothing',
  'raises-other': 'raises {got}, where it should raise {error}',
  'too-many-steps': 'was still running after far more steps than the model answer takes',

  'wrong-line': 'prints a wrong line',
  'missing-line': 'leaves out a line',
  'extra-line': 'prints a line too many',
  'wrong-indent': 'starts a line with the wrong number of spaces',
  'unwanted-answer': 'gives an answer where there is none to give',
  'asks-for-more': 'asks for input that the case does not have',
  'stops-early': 'ends before it has read all of its input',
  'missing-file': 'does not write {name}',
  'wrong-file': 'writes the wrong text to {name}',

  'lacks-required': 'must use {what}, and does not',
  'uses-forbidden': 'uses {what}, which this exercise forbids',
  'rules-unchecked': 'could not be checked for what the exercise requires and forbids',

  'no-chance': 'draws no random numbers',
  'wrong-range': 'draws one of {got} values, where there should be {expected}',

  'other-decimals': 'gives {claim} where the model answer gives {key}',
  'other-order': 'gives its answers in another order',
  'other-spaces': 'has other spaces or blank lines than the model answer',
  'other-words': 'has other words than the model answer',
  'other-lines': 'differs from the model answer in a line on the way',
  'unread-input': 'leaves some of its input unread',
  'other-draws': 'uses its random numbers in another way than the model answer',
};

/** By the topics of exercise/plan.ts. */
export const TOPIC_QUESTIONS: Record<string, string> = {
  decimals: 'Do the decimals count?',
  order: 'Does the order count?',
  spacing: 'Does spacing count?',
  capitals: 'Do capitals count?',
  words: 'Must an answer in words be in yours?',
  'other-lines': 'Do the lines on the way to the answer count?',
  'unread-input': 'Does it count that it leaves input unread?',
  draws: 'Must it draw its random numbers as yours does?',
};
