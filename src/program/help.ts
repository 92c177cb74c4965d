/** The main help, laid out by hand to fit one screen. Commander writes each command's own. */
import { COMMANDS, GROUPS, type Listing } from '../commands/index.js';
import type { Output } from '../lib/terminal/output.js';

const CELL_WIDTH = 39;
const NAME_WIDTH = 13;

const FLAGS = [
  ['--json', 'answer in JSON'],
  ['--seed N', 'fix all chance'],
  ['--no-color', 'never use colour'],
  ['--no-input', 'never prompt'],
  ['-h, --help', 'also per command'],
  ['-V, --version', 'print the version'],
];

export function mainHelp({ columns, colors }: Output): string {
  const across = columns >= 2 * CELL_WIDTH ? 2 : 1;
  const section = (title: string, cells: string[]): string[] => [
    colors.bold(title),
    ...inColumns(cells, across),
  ];
  const commandsOf = (group: string): string[] =>
    COMMANDS.filter((listing) => listing.group === group).map(commandCell);
  const opening = ['Usage: pyfinal [command] [input]', 'With no command, it shows a menu.'];
  const lines = [
    ...inColumns(opening, across),
    'Numbers are those of the final exam.',
    ...GROUPS.flatMap((group) => section(group, commandsOf(group))),
    ...section(
      'Flags',
      FLAGS.map(([flag, meaning]) => cell('', flag, meaning)),
    ),
  ];
  return `${lines.join('\n')}\n`;
}

export function examplesHelp(examples: string[]): string {
  return ['\nExamples:', ...examples].join('\n  ');
}

function commandCell({ exam, name, summary }: Listing): string {
  return cell(String(exam ?? ''), name, summary);
}

function cell(number: string, name: string, meaning: string): string {
  return `${number.padStart(3)} ${name.padEnd(NAME_WIDTH)} ${meaning}`;
}

/** Cells that read down the first column, then down the next. */
function inColumns(cells: string[], across: number): string[] {
  const rows = Math.ceil(cells.length / across);
  return cells
    .slice(0, rows)
    .map((left, row) => (left.padEnd(CELL_WIDTH) + (cells[row + rows] ?? '')).trimEnd());
}
