import { quote } from './text.js';

/** A mistake in what was typed, piped or passed. The message says what is wrong and the cure. */
export class InputError extends Error {
  override name = 'InputError';

  /** The line of input that holds the mistake, if it came from one. */
  line?: number;

  constructor(message: string, line?: number) {
    super(message);
    this.line = line;
  }
}

/** `badValue('7', 'is not a die: use 1 to 6')` reads `"7" is not a die: use 1 to 6`. */
export function badValue(value: string | number | bigint, complaint: string): InputError {
  return new InputError(`${quote(String(value))} ${complaint}`);
}

/** Runs `read`, and marks any mistake that it finds with the line it was reading. */
export function atLine<T>(line: number | undefined, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) error.line ??= line;
    throw error;
  }
}

/** Why a system call failed, in its plain words: "no such file or directory". */
export function systemReason(error: unknown): string {
  const { message } = error as Error;
  return /^\w+: ([^,]+),/.exec(message)?.[1] ?? message;
}
