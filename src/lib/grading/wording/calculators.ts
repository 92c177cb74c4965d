/** For the built-in exercises whose answers need code of their own. */

export const CALCULATOR_FINDINGS = {
  'lost-project': 'is project 1, whose text the exam has lost',

  'wrong-age': 'gives a wrong age {when}',
  'missing-age': 'does not give the age {when}',
  'ages-swapped': 'gives the two ages the wrong way round',
  'year-typed-in': 'has the current year hard-coded as {year}, so it will be wrong next year',

  'licence-number-length': 'gives a licence number of {digits} digits',
  'licence-number-fixed':
    'gives every licence the same number: it was {number} in all {count} runs',
  'licence-digits-fixed':
    'kept {fixed} of the seven digits of its number the same in all {count} runs',
  'wrong-field': 'gives a wrong {field}',
  'names-unlabelled': 'does not label the names LN and FN',

  'numbers-swapped': "prints its input and its answer in each other's place",
  'whole-yards': 'rounds to whole yards',
  'takes-miles-out': 'takes whole miles out first',

  'terms-typed-in': 'has the right numbers typed into its source',
  'terms-run-together': 'prints its numbers with nothing between them',
  'asks-for-limit': 'asks for a limit, not for a number of terms',
  'prints-nothing': 'prints nothing',

  'tallies-letters': 'tallies each letter, which the title of the exercise may also mean',
  'counts-kinds': 'counts kinds of letters, such as vowels or capitals',
  'counts-characters': 'is right on plain words but counts spaces, digits or punctuation too',

  'stops-at-secret': 'stops giving hints at the guess that is the secret',
};

export const CALCULATOR_CAUSES = {
  'old-year':
    'the current year is hard-coded: take it from datetime.date.today(), in place of {year}',
  'name-capitals':
    'each name gets a capital, then lower case: use capitalize() on each, or title()',
  'starts-from-zero': 'it starts from 0, but the exercise starts 1, 1, 2',
  'first-terms-missing': 'the first terms are not printed: it starts 1, 1, 2',
  'terms-double':
    'each term is twice the last, as when one variable is overwritten before it is used',
  'term-count': 'the number of terms is wrong: it prints {count} terms, not {terms}',
};
