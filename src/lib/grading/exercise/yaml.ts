/** Parses a teacher's YAML. Every complaint names the file, and the line where there is one. */
import { LineCounter, parseDocument, isMap, isNode, isScalar, type Document } from 'yaml';
import type * as z from 'zod';
import { InputError } from '../../errors.js';
import { escapeControls, quote } from '../../text.js';

type Path = readonly PropertyKey[];

export interface TextFile {
  /** Its path, for messages. */
  file: string;
  text: string;
}

export interface Yaml<T> {
  value: T;
  /** An error about the entry at `path`, such as `['inputs', 2]`. */
  fault: (path: Path, cause: string) => InputError;
}

const NOUNS: Record<string, string> = {
  array: 'a list, such as [1, 2]',
  object: 'keys with values',
  record: 'keys with values',
  string: 'one value',
  number: 'a number',
  int: 'a whole number',
};

const USUAL_CURE =
  'indent with spaces, close each [, and put quotes round a text with a colon in it';

export function faultIn(file: string, line: number | undefined, cause: string): InputError {
  return new InputError(escapeControls(`${file}${line ? `, line ${line}` : ''}: ${cause}`));
}

/** With `asTyped` every value stays text, so that 007 and 1.50 reach a program as they were written. */
export function parseYaml<T>(
  { file, text }: TextFile,
  schema: z.ZodType<T>,
  { asTyped = false } = {},
): Yaml<T> {
  const lineCounter = new LineCounter();
  const options = { lineCounter, prettyErrors: false, logLevel: 'error' } as const;
  const document = parseDocument(text, {
    ...options,
    schema: asTyped ? 'failsafe' : 'core',
  });
  const faultAt = (offset: number | undefined, cause: string): InputError =>
    faultIn(file, offset === undefined ? undefined : lineCounter.linePos(offset).line, cause);
  const fault = (path: Path, cause: string): InputError => faultAt(offsetOf(document, path), cause);

  for (const { pos, message } of document.errors)
    throw faultAt(pos[0], `not YAML (${message}): ${USUAL_CURE}`);
  const parsed = schema.safeParse(contentOf(document, fault), { error: wordingOf });
  if (parsed.success) return { value: parsed.data, fault };

  // A misspelt key also leaves a needed one missing, and is the cause.
  const { issues } = parsed.error;
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  if (issue.code === 'unrecognized_keys')
    throw fault([...issue.path, issue.keys[0]], issue.message);
  const key = issue.path.findLast((step) => typeof step === 'string') ?? 'the file';
  throw fault(issue.path, `${key} ${issue.message}`);
}

function contentOf(document: Document, fault: Yaml<unknown>['fault']): unknown {
  try {
    return document.toJS() ?? {};
  } catch (error) {
    throw fault([], `not YAML: ${(error as Error).message}`);
  }
}

/** Completes a sentence that starts with the key. A schema's own message comes first. */
function wordingOf(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return 'is missing';
  switch (issue.code) {
    case 'unrecognized_keys': {
      const known = Object.keys((issue.inst as z.ZodObject).shape).join(', ');
      return `${quote(issue.keys[0])} is an unknown key: use ${known}`;
    }
    case 'invalid_type':
      return `must be ${NOUNS[issue.expected] ?? issue.expected}`;
    case 'invalid_value':
      return `must be one of ${issue.values.join(', ')}`;
    case 'too_small':
      return issue.origin === 'number' ? `must be at least ${issue.minimum}` : 'must not be empty';
    case 'too_big':
      return `must be at most ${issue.maximum}`;
    default:
      return 'is not valid';
  }
}

/** Where the entry starts, or else the nearest one around it. */
function offsetOf(document: Document, path: Path): number | undefined {
  if (path.length === 0) return undefined;
  const parent = document.getIn(path.slice(0, -1), true);
  const node = isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && String(key.value) === path.at(-1))?.key
    : document.getIn(path, true);
  return isNode(node) ? node.range?.[0] : offsetOf(document, path.slice(0, -1));
}
