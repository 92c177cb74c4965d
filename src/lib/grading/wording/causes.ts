/**
 * Each of these is given only if the repair of the same name, in harness/tools/repairs, works. The
 * part before the colon names the mistake for a whole class, so it has no slots.
 */

export const REPAIR_CAUSES = {
  'shell-window':
    "this is a saved copy of IDLE's shell window: write the program under File, New File, and save that",
  'curly-quotes': 'it has curly quotes, as a word processor makes them: Python needs straight ones',
  'capital-keyword': "Python's own words have no capitals: write {now}",
  'else-if': 'Python spells "else if" as elif: write {now}',
  'else-with-test': 'else takes no test of its own. For another test, use elif: write {now}',
  'comparison-reversed': 'the = comes last in <=, >= and !=: write {now}',
  'equals-for-test': 'one = stores a value, and it takes == to compare two: write {now}',
  'and-or-as-signs': 'Python uses the words and and or, not && and ||',
  'plus-plus': 'Python has no ++ or --: write {now}',
  'print-brackets': 'print needs brackets around what it prints: write {now}',
  'semicolon-for-colon': 'this line must end with a colon, not a semicolon: write {now}',
  'missing-colon': 'this line must end with a colon: write {now}',
  'print-commas': 'the things that print shows need commas between them: write {now}',

  'capital-constant': 'True, False and None start with a capital: write {now}',
  'missing-import': 'an import is missing: put {now} at the top',
  'defined-too-late': 'a function is called before Python has read its def: move def {name} up',
  'local-name': 'a variable exists only inside its own function: return {name} from {function}()',
  'missing-global':
    'a function that changes a variable gets a new one of its own: pass {name} to {function}(), or declare it global there',
  'no-start':
    'a variable needs a first value before a loop can build on it: put {first} above the loop',
  misspelt: 'a name is misspelt: {was} should be {now}',
  'missing-quotes': 'a word without quotes is taken for a variable: write "{name}"',
  'hides-module': "a file of yours is imported in place of Python's own module: rename {file}",
  'hidden-builtin': "a variable hides one of Python's own functions: rename the variable {name}",
  'text-plus-number': '+ cannot join text and a number, so the number needs str(): write {now}',
  'float-division': '/ always gives a decimal number, and a whole one is needed: write {now}',
  'float-for-int': 'float() gives a decimal number, and a whole one is needed: write {now}',
  'square-call': 'a function is called with round brackets, not square ones: write {now}',
  'index-too-large':
    'a position is one too large, since positions start at 0: write {now} in place of {was}',

  'input-is-text': 'input() always gives text, never a number: convert {name} with {kind}()',
  'pieces-are-text': 'split() gives texts, never numbers: write {now}',
  'missing-print': 'a value is worked out, but never printed: write {now}',
  'missing-brackets': 'a function is not run unless brackets follow its name: write {now}',
  'bare-or': 'each side of "or" and "and" needs a whole test of its own: write {now}',
  'missing-f': 'names in { } are filled in only if there is an f before the quote: write {now}',
  'test-for-assignment': '== only compares, and stores nothing: write {now}',
  'result-not-kept': 'a method makes a new text, and leaves the old one as it was: write {now}',
  'method-gives-none':
    'a method that changes a list gives back None: do not store the result of {call}',
  'plus-equals': 'the sign comes first in += and -=: write {now}',
  'product-from-zero': 'the product starts at 0, and 0 times anything is 0: start {name} at 1',
  'missing-return': 'a function with no return gives back None: return the answer from {name}()',
  'print-for-return':
    'a function prints its answer, but its caller needs it: return it from {name}()',
  'caret-for-power': 'a power is written with **, not ^: write {now}',
  'iterator-not-joined': 'reversed() gives letters one at a time, and not a text: write {now}',
  'inside-the-loop':
    'a line is inside the loop, so it runs too soon: move {was} left, to after the loop',
};
