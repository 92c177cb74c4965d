/** Programs on their way into the page from files, and out of it again. */
import { unzipSync, zipSync } from 'fflate';
import { quote } from '../../../text.js';
import type { Task } from '../contents.js';

/** Far more than a program takes, and little enough for a browser to store. */
const LARGEST_PROGRAM = 256 * 1024;
const LARGEST_ZIP = 16 * 1024 * 1024;

export interface Opened {
  task: Task;
  name: string;
  source: string;
}

interface Named {
  name: string;
  bytes: Uint8Array;
}

/** A file goes to the task that its name gives, and a lone one of another name to `current`. */
export async function openFiles(files: File[], tasks: Task[], current: Task): Promise<Opened[]> {
  const programs = (await Promise.all(files.map((file) => programsIn(file, tasks)))).flat();
  const opened = programs.map((program) => {
    const { name } = program;
    const task = taskNamed(name, tasks) ?? (programs.length === 1 ? current : undefined);
    if (task === undefined) throw refusal(name, 'does not name its exercise: open it by itself');
    return { task, name, source: textOf(program) };
  });
  const rival = opened.find(({ task }, at) => opened.findIndex((one) => one.task === task) < at);
  if (rival) throw refusal(rival.name, `is a second program for ${rival.task.title}: open one`);
  return opened;
}

export function downloadProgram({ file }: Task, source: string): void {
  download(file, new Blob([source], { type: 'text/x-python' }));
}

export function downloadZip(title: string, programs: Omit<Opened, 'name'>[]): void {
  const encoder = new TextEncoder();
  const entries = programs.map(({ task, source }) => [task.file, encoder.encode(source)] as const);
  const zip = zipSync(Object.fromEntries(entries));
  const stem = title.replace(/[^\p{L}\p{M}\d]+/gu, '-').replace(/^-|-$/g, '') || 'programs';
  download(`${stem}.zip`, new Blob([zip], { type: 'application/zip' }));
}

function download(name: string, blob: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
}

async function programsIn(file: File, tasks: Task[]): Promise<Named[]> {
  const { name, size } = file;
  const isZip = /\.zip$/i.test(name);
  if (size > (isZip ? LARGEST_ZIP : LARGEST_PROGRAM)) throw refusal(name, 'is too large');
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (!isZip) return [{ name, bytes }];
    const entries = unzipSync(bytes, {
      filter: (entry) => entry.originalSize <= LARGEST_PROGRAM && !!taskNamed(entry.name, tasks),
    });
    const programs = Object.entries(entries).map(([name, bytes]) => ({ name, bytes }));
    if (programs.length > 0) return programs;
  } catch {
    throw refusal(name, 'cannot be read');
  }
  throw refusal(name, 'holds no program that is named for an exercise on this page');
}

/** A browser adds " (1)" to a name that it has downloaded before. */
function taskNamed(path: string, tasks: Task[]): Task | undefined {
  const plain = (name: string): string =>
    name.replace(/^.*\/| ?\(\d+\)(?=\.py$)|[-_ ]/g, '').toLowerCase();
  return tasks.find(({ file, exercise }) =>
    [file, `${exercise}.py`].map(plain).includes(plain(path)),
  );
}

/** IDLE saves UTF-8. Notepad may save UTF-16, or what it calls ANSI. */
function textOf({ name, bytes }: Named): string {
  const utf16 = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.subarray(0, 2).join()];
  let text: string;
  try {
    text = new TextDecoder(utf16, { fatal: true }).decode(bytes);
  } catch {
    text = new TextDecoder('windows-1252').decode(bytes);
  }
  if (text.includes('\0') || /\.(ipynb|rtf|pdf)$/i.test(name))
    throw refusal(name, 'is not a Python file: save your program as .py, or paste it in');
  return text.replace(/\r\n?/g, '\n');
}

function refusal(name: string, cause: string): Error {
  return new Error(`${quote(name, 80)} ${cause}.`);
}
