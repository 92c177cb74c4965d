/** What a file is, going by the end of its name. */
import { MIB } from '../core/run.js';

export type Kind =
  | 'python'
  /** Python under another name: `.py.txt` and notebooks. */
  | 'disguised'
  /** `.txt` or no extension. Only what it holds can tell. */
  | 'text'
  | 'archive'
  /** A program may have been pasted into it. */
  | 'document'
  | 'picture'
  /** Sound, film and compiled code. */
  | 'binary'
  | 'data'
  | 'other';

const ENDINGS: [Kind, RegExp][] = [
  ['python', /\.pyw?$/i],
  ['disguised', /\.(py\.(txt|text)|py-[\da-f-]+\.txt|ipynb(\.txt|\.json)?|py3|python)$/i],
  ['archive', /\.(zip|rar|7z|tar|gz|tgz|bz2|xz)$/i],
  ['document', /\.(docx?|odt|rtf|pdf|pages|pptx?|html?|gdoc|url|webloc|lnk)$/i],
  ['picture', /\.(png|jpe?g|gif|heic|webp|bmp|tiff?|svg)$/i],
  ['binary', /\.(mp[34]|wav|ogg|m4a|mov|avi|webm|pyc|class|o|exe|dll|so|xlsx?)$/i],
  ['data', /\.(md|csv|tsv|json|in|ans|out|log|dat|ya?ml|toml|ini|cfg|xml|iml|lock)$/i],
  ['data', /^(readme|licen[cs]e)(\.txt)?$/i],
  // In "FinalProject6.v2" and "J. Smith prime" the dot starts no extension.
  ['text', /\.(txt|text)$|^(?!.*\.[a-z]{1,6}$)/is],
];

export function kindOf(name: string): Kind {
  return ENDINGS.find(([, ending]) => ending.test(name))?.[0] ?? 'other';
}

/** Past this size a file is left unread. No program that is graded needs a picture or a sound. */
export function largestRead(name: string): number {
  const kind = kindOf(name);
  if (['archive', 'picture', 'binary'].includes(kind)) return 0;
  if (kind === 'document') return /\.html?$/i.test(name) ? MIB : 0;
  return kind === 'python' || kind === 'disguised' ? 16 * MIB : MIB;
}

export function isPython(name: string): boolean {
  return kindOf(name) === 'python';
}

export function isNotebook(name: string): boolean {
  return /\.ipynb(\.txt|\.json)?$/i.test(name);
}

export function isZip(name: string): boolean {
  return /\.zip$/i.test(name);
}

/** The name without its extensions. Canvas may put its number for a copy between two of them. */
export function stemOf(name: string): string {
  return name
    .replace(/(?<=.)\.([a-z]{1,6}|7z|py3)$/i, '')
    .replace(/\.(pyw?|ipynb|tar)(?=(-[\da-f-]+| ?\(\d+\))?$)/i, '');
}
