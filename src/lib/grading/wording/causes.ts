/** Each of these is given only if the repair of the same name, in harness/tools/repairs, works. */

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

  'capital-constant': 'Python writes {was} with a capital: {now}',
  'missing-import': '{name} must be imported before it is used: put {now} at the top',
  'defined-too-late': '{name}() is called before Python has read its def: move the def up',
  'local-name':
    '{name} exists only inside {function}(): return it, and keep what the call gives back',
  'missing-global':
    '{function}() gives {name} a value, so Python takes it for a new variable there: pass it in, or declare it global',
  misspelt: '{was} is misspelt: it should be {now}',
  'missing-quotes': 'without quotes, {name} is taken for a variable: write "{name}"',
  'hides-module':
    'a file of yours is called {file}, so Python imports it in place of its own: rename it',
  'hidden-builtin': "a variable called {name} hides Python's own {name}(): rename the variable",
  'text-plus-number': '+ cannot join text and a number. Make the number text with str(): {now}',
  'float-division': '/ always gives a decimal number, and a whole one is needed: write {now}',
  'index-too-large':
    'the position in {was} is one too large: positions start at 0, so the last is the length minus 1',

  'input-is-text': 'input() always gives text, so {name} is not a number: convert it with {kind}()',
  'missing-brackets': '{was} is not run unless it has brackets: write {now}',
  'bare-or': 'each side of "or" and "and" needs a whole test of its own: write {now}',
  'missing-f': 'names in { } are filled in only if there is an f before the quote: write {now}',
  'test-for-assignment': '== only compares, and stores nothing: write {now}',
  'result-not-kept': '{was} makes a new text, and leaves the old one as it was: write {now}',
  'method-gives-none':
    '{call} changes the list itself and gives back None: do not store its result',
  'plus-equals': 'the sign comes first in += and -=: write {now}',
  'product-from-zero': 'the product starts at 0, and 0 times anything is 0: start {name} at 1',
  'missing-return':
    '{name}() works out its answer, but has no return for it, so it gives back None',
  'print-for-return': '{name}() prints its answer, but must return it for the caller to use',
  'caret-for-power': 'a power is written with **, not ^: write {now}',
  'iterator-not-joined':
    '{was} gives its letters one at a time. To make a text of them, write {now}',
  'inside-the-loop':
    '{was} is inside the loop, so it runs too soon: move it left, to after the loop',
};
