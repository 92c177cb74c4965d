/** A notebook runs as Jupyter runs it. */
import { describe, expect, test } from '@jest/globals';
import { outputOf } from '../../../../src/lib/grading/core/run.js';
import { notebookAsPython } from '../../../../src/lib/grading/intake/notebook.js';
import { embeddedBackend } from '../../../../src/lib/grading/runners/embedded/backend.js';
import { findPython } from '../../../../src/lib/grading/runners/interpreter.js';
import { machinePython } from '../../../../src/lib/grading/runners/machine-python.js';
import { running } from '../../../support/backends.js';
import { PYTHON, withPython } from '../../../support/grading.js';

const ASK = 'n = int(input())';

/** Each is given the line "7". */
const PRINTS = [
  ['a last value', [`${ASK}\nn\nstr(n)`, 'None', 'n;', 'if n: n'], "'7'\n"],
  ['display()', ['display("a", 1)'], "'a'\n1\n"],
  [
    "IPython's own",
    ['from IPython.display import Markdown, clear_output\nclear_output()\ndisplay(Markdown("a"))'],
    'a\n',
  ],
  ['timed lines', ['%time x = max(1,\n  2)\ny = %time x + 1\nif y:\n  %time print(y)'], '3\n'],
  ['a timed cell', ['%%time\nprint(1)'], '1\n'],
  ['a cell in another language', ["%%bash\necho it's", 'print(1)'], '1\n'],
  [
    'commands and help',
    ["!echo it's (\npip install x\nfiles = !ls\nlen?\nif 1:\n  %matplotlib inline\nprint(1)"],
    '1\n',
  ],
  [
    'Python that looks like magic',
    ['print((7\n% 4\n!= 0), """\n!a\n%time b""", 7 \\\n% 4)  # (\n%pwd'],
    'True \n!a\n%time b 3\n',
  ],
  ['an indented cell', ['  x = 1\n  print(x)'], '1\n'],
  ['scratch work first', ['pritn(1)', 'x = = 1', `${ASK}\nprint(n)`], '7\n'],
  ['scratch work last', [ASK, 'print(n)', 'print(1 / 0)'], '7\n'],
  ['scratch work and no input', ['oops', 'print(1, 1, 2, 3)', '1 / 0'], '1 1 2 3\n'],
];

/** The last column is the cell and its line. A cell of text comes first. */
const CRASHES = [
  ['the only cell', [`${ASK}\nprint(n / 0)`], 'ZeroDivisionError', [2, 2]],
  [
    'a cell after the input',
    [`${ASK}\nprint("Hi")`, 'm = n', 'm()', 'print(1)'],
    'TypeError',
    [4, 1],
  ],
  ['the answer, not the scratch work', ['oops', `${ASK}\n[][n]`], 'IndexError', [3, 2]],
  [
    'a cell before it asks',
    ['print("Hi")', `print(1 +)\n${ASK}`, 'print(2)'],
    'SyntaxError',
    [3, 1],
  ],
  ['a function', ['def f(n):\n  return n + "a"', `${ASK}\nf(n)`], 'TypeError', [2, 2]],
  ['the cause of a missing name', ['def f(n)\n  pass', `${ASK}\nf(n)`], 'SyntaxError', [2, 1]],
  ['no input', ['print("Hi")', 'for n in range(9): print(1 / n)'], 'ZeroDivisionError', [3, 1]],
];

function sameEverywhere(open) {
  const runText = running(open);
  const run = (sources) => {
    const code = sources.map((source) => ({ cell_type: 'code', source }));
    const cells = [{ cell_type: 'markdown', source: ['# Title'] }, ...code];
    return runText(notebookAsPython(JSON.stringify({ cells })), { typed: ['7'] });
  };

  test.each(PRINTS)('%s', async (name, sources, output) => {
    const result = await run(sources);
    expect([outputOf(result), result.ending]).toEqual([output, { kind: 'done' }]);
    expect(result.stderr).toMatch(name.startsWith('scratch') ? /^\w+Error: / : /^$/);
  });

  test.each(CRASHES)('a crash is shown: %s', async (_, sources, error, cell) => {
    expect((await run(sources)).ending).toMatchObject({ error, location: { cell } });
  });
}

describe('the embedded Python', () =>
  sameEverywhere(() => embeddedBackend({ timeoutSeconds: 5, jobs: 1 })));
withPython("the machine's Python", () =>
  sameEverywhere(() => machinePython({ python: findPython(PYTHON), timeoutSeconds: 5 })),
);
