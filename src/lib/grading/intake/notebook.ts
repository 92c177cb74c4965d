/** A notebook's code cells as one Python text. Each line of a cell stays one line. */
import { cellHeading } from '../core/notebook.js';

interface Notebook {
  cells: { cell_type: string; source: string | string[] }[];
}

/** A comment, a string, a bracket, or the end of a line with or without a backslash. */
const TOKEN = /#.*|("""|''')(?:\\[^]|[^\\])*?\1|(["'])(?:\\[^]|[^\\\n])*?\2|[()[\]{}]|\\?\n/g;
/** `%time x = f()` and `x = %time f()` run their Python. */
const TIMED = /^(\s*(?:\w[\w\s,.]*=\s*)?)%time\s+/;
/** Other magics, commands of the shell, and `name?` for help. */
const NOT_PYTHON = /^\s*(?:[%!?]|\w[\w\s,.]*=\s*[%!]|[\w.]+\?+\s*$|(?:pip|conda) +install )/;
/** The cell magics whose body is Python. What `%%writefile` saves is most often run next. */
const PYTHON_BODY = /^\s*%%(?:time|timeit|capture|prun|python3?|writefile +(?:-a +)?\S+\.py)\b/;

export function notebookAsPython(json: string): string {
  const texts = codeCellsOf(json).map(({ number, text }) => {
    const lines = asPython(dedented(text.split(/\r\n?|\n/)));
    return [cellHeading(number), ...lines, ''].join('\n');
  });
  return texts.join('\n');
}

/** What stored verdicts know a notebook by. It must not change with the way that cells are run. */
export function notebookIdentity(json: string): string {
  const lines = codeCellsOf(json)
    .map(({ text }) => text)
    .join('\n\n')
    .split('\n');
  return lines.map((line) => (/^(%%?|!)[a-z]/.test(line) ? `# ${line}\n` : `${line}\n`)).join('');
}

function codeCellsOf(json: string): { number: number; text: string }[] {
  try {
    return (JSON.parse(json) as Notebook).cells.flatMap(({ cell_type, source }, index) =>
      cell_type === 'code' ? { number: index + 1, text: [source].flat().join('') } : [],
    );
  } catch {
    throw new Error('it is not a notebook as Jupyter saves one');
  }
}

/** Jupyter takes the indentation of a cell's first line from all of its lines. */
function dedented(lines: string[]): string[] {
  const indent = indentOf(lines.find((line) => line.trim() !== '') ?? '');
  return lines.map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line));
}

function asPython(lines: string[]): string[] {
  const text = lines.join('\n');
  if (/^\s*%%/.test(text) && !PYTHON_BODY.test(text)) return lines.map((line) => `# ${line}`);
  const converted: string[] = [];
  for (let start = 0; start <= text.length;) {
    const line = lines[converted.length];
    const isMagic = NOT_PYTHON.test(line.replace(TIMED, '$1'));
    const statement = isMagic ? line : text.slice(start, endOfStatement(text, start));
    const python = isMagic ? `${indentOf(line)}pass  # ${line.trim()}` : statement;
    const [first, ...rest] = python.split('\n');
    converted.push(first.replace(TIMED, '$1'), ...rest);
    start += statement.length + 1;
  }
  return converted;
}

/** Inside a string or brackets, a line that starts with `%` or `!` is Python. */
function endOfStatement(text: string, start: number): number {
  let depth = 0;
  TOKEN.lastIndex = start;
  for (let token = TOKEN.exec(text); token; token = TOKEN.exec(text)) {
    if (token[0] === '\n' && depth <= 0) return token.index;
    depth += Number('([{'.includes(token[0])) - Number(')]}'.includes(token[0]));
  }
  return text.length;
}

function indentOf(line: string): string {
  return line.slice(0, line.length - line.trimStart().length);
}
