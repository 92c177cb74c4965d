/** What Python's errors mean, in plain words. These hold whatever caused the error. */

/** The first pattern that fits "Error: message" counts. `$1` is its first group. */
const MEANINGS: [RegExp, string][] = [
  [/^SyntaxError: '(.)' was never closed/, 'The bracket $1 is opened here, and never closed.'],
  [/^SyntaxError: unmatched '(.)'/, 'The bracket $1 closes one that was never opened.'],
  [/^SyntaxError: unterminated/, 'A text starts with a quote here, and has no quote to end it.'],
  [/^SyntaxError: '(\w+)' outside (\w+)/, '$1 can only be used inside a $2.'],
  [
    /^SyntaxError: invalid non-printable/,
    'This line has a character that cannot be seen, as pasted text often does. Type the line again.',
  ],
  [/^SyntaxError: invalid character '(.+?)'/, 'Python allows $1 only inside quotes or a comment.'],
  [/^IndentationError: expected/, 'The lines after a colon must be indented.'],
  [
    /^IndentationError: unexpected/,
    'This line is indented, but no line with a colon calls for that.',
  ],
  [/^IndentationError/, 'This line does not start under any of the lines above it.'],
  [/^TabError/, 'Some lines are indented with tabs and some with spaces. Use only spaces.'],
  [/^SyntaxError/, 'Python cannot read this line, or the end of the one before it.'],
  [/^NameError: name '(\w+)'/, 'Nothing called $1 exists yet when this line runs.'],
  [/^UnboundLocalError.*?'(\w+)'/, 'This function uses $1 before it has given $1 a value.'],
  [/^ZeroDivisionError/, 'A number is divided by 0. That has no answer, with /, // or %.'],
  [/^ValueError: invalid literal for int.*: ('.*')/, 'int() needs a whole number, and got $1.'],
  [/^ValueError: could not convert.*: ('.*')/, 'float() needs a number, and got $1.'],
  [
    /^ValueError: .* values to unpack/,
    'The names on the left and the values for them differ in number.',
  ],
  [
    /^ValueError: (math domain|expected a (nonneg|pos))/,
    'A maths function got a number that it has no answer for.',
  ],
  [
    /^IndexError: (\w+) .*out of range/,
    'It asks for a position that the $1 does not have. Positions start at 0.',
  ],
  [/^KeyError: (.+)/, 'It looks up $1, which is not there.'],
  [/^TypeError: can only concatenate str/, '+ joins a text only to another text.'],
  [
    /^TypeError: unsupported operand.* for (\S+?):? .*'NoneType'/,
    '$1 is used on None, which is no value at all.',
  ],
  [
    /^TypeError: unsupported operand.* for (\S+?):? .*'str'/,
    '$1 is used on a text as if it were a number.',
  ],
  [/^TypeError: '(\S+)' not supported.*'str'/, '$1 cannot compare a text with something else.'],
  [
    /^TypeError: not all arguments converted/,
    '% is used on a text, where it does not give a remainder.',
  ],
  [/^TypeError: .*(interpreted as an integer|indices must be)/, 'A whole number is needed here.'],
  [/^TypeError: .* not callable/, 'Brackets follow something that is not a function.'],
  [/^TypeError: .*(function|method)' .* not subscriptable/, 'Square brackets follow a function.'],
  [/^TypeError: .* not subscriptable/, 'Square brackets follow something that has no items.'],
  [/^TypeError: .* not iterable/, 'A list or a text is needed here, and this is neither.'],
  [/^TypeError: 'str' .* item assignment/, 'A text cannot be changed in place: build a new one.'],
  [/^TypeError: (\S+\(\)) (missing|takes) \d/, '$1 is called with the wrong number of values.'],
  [/^AttributeError: .* attribute '(\w+)'/, 'What stands before the dot has nothing called $1.'],
  [/^ModuleNotFoundError: .*'([\w.]+)'/, 'Python finds no module called $1.'],
  [
    /^RecursionError/,
    'A function called itself, or others, about a thousand times. It never reached a case in which it stops.',
  ],
  [/^OverflowError/, 'A number is too large for what is done with it.'],
];

export function meaningOf(error: string, message: string): string | undefined {
  for (const [pattern, meaning] of MEANINGS) {
    const match = pattern.exec(`${error}: ${message}`);
    if (match) return meaning.replace(/\$(\d)/g, (_, group: string) => match[Number(group)]);
  }
  return undefined;
}
