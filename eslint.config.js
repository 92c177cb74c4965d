import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

/** Forbids the files to import from the folders. Imports point one way: see docs/architecture.md. */
function forbid(files, folders, modules = []) {
  const patterns = [
    {
      regex: `^\\.(.*/|/)(${folders.join('|')})(/|\\.js$)`,
      message: 'That layer is above this one.',
    },
    ...modules.map((regex) => ({ regex, message: 'This layer does no I/O and knows no flags.' })),
  ];
  return { files, rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

// With the slash ahead, these are the folders and not the rules of the same names.
const ENGINES = '(connect4|rps|mastermind|grading)(?=/)';
const ABOVE_COMMANDS = ['cli', 'program(?=/)'];
const ABOVE_TERMINAL = [...ABOVE_COMMANDS, 'commands'];
const ABOVE_ENGINES = [...ABOVE_TERMINAL, 'terminal'];
const ABOVE_RULES = [...ABOVE_ENGINES, 'input', ENGINES];

// The grader's folders, lowest first. Each may import only those before it.
const GRADER =
  'wording core exercise dialogue answers engine growing course judges copying runners disk intake gradebook reports results workbook'.split(
    ' ',
  );
const ENGINE = GRADER.slice(0, GRADER.indexOf('runners'));
const graderLayers = GRADER.map((folder, index) => {
  const above = GRADER.slice(index + 1).map((name) => `${name}(?=/)`);
  return forbid([`src/lib/grading/${folder}/**`], [...ABOVE_ENGINES, ...above], ['^commander$']);
});

export default defineConfig(
  { ignores: ['dist'] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    files: ['{src,bench,scripts}/**/*.{ts,tsx}'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  forbid(['src/commands/**'], ABOVE_COMMANDS),
  forbid(['src/lib/**'], ABOVE_ENGINES, ['^commander$']),
  graderLayers,
  forbid(['src/lib/terminal/**'], ABOVE_TERMINAL, ['^commander$']),
  forbid(['src/lib/input/**'], [...ABOVE_ENGINES, ENGINES], ['^commander$']),
  forbid(['src/lib/*.ts'], ABOVE_RULES, ['^commander$']),
  forbid(['src/lib/exercises/**'], ABOVE_RULES, ['^commander$', '^node:', 'descriptors']),
  {
    files: ['src/lib/exercises/**'],
    rules: { 'no-restricted-globals': ['error', 'process', 'console', 'Date'] },
  },
  {
    // The engine runs in a browser too, and a verdict may not depend on the clock.
    files: ENGINE.map((folder) => `src/lib/grading/${folder}/**`),
    rules: { 'no-restricted-globals': ['error', 'process', 'Buffer', 'Date', 'performance'] },
  },
  {
    files: ['src/**'],
    ignores: ['src/lib/terminal/**'],
    rules: {
      'no-console': 'error',
      'no-restricted-properties': [
        'error',
        ...['stdin', 'stdout', 'stderr'].map((property) => ({ object: 'process', property })),
      ],
    },
  },
  {
    files: ['{bin,.ci}/*.cjs', 'scripts/*.js', 'jest.config.js'],
    languageOptions: {
      globals: {
        require: 'readonly',
        console: 'readonly',
        process: 'readonly',
        module: 'readonly',
        __dirname: 'readonly',
      },
    },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
);
