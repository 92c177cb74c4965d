/** What the harness says. A program can forge any of it but the key, so all of it is checked. */
import * as z from 'zod/mini';

const MOMENT = z.object({
  place: z.optional(z.object({ file: z.string(), line: z.number() })),
  /** An end of null is the end of the line. */
  columns: z.nullish(
    z.object({
      start: z.number(),
      end: z.nullable(z.number()),
      unit: z.enum(['byte', 'character']),
    }),
  ),
  variables: z.optional(z.array(z.object({ name: z.string(), value: z.string() }))),
});

const MESSAGE = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('started'), loadsEachRun: z.boolean() }),
  z.object({ kind: z.enum(['ready', 'alive', 'cut', 'zones']) }),
  z.object({ kind: z.literal('ask'), prompt: z.string() }),
  z.object({ kind: z.literal('pause'), seconds: z.number() }),
  z.object({ kind: z.literal('zone'), name: z.string(), seconds: z.number() }),
  z.object({ kind: z.literal('drew'), draws: z.array(z.tuple([z.number(), z.number()])) }),
  z.object({ kind: z.literal('wrote'), name: z.string(), text: z.string() }),
  z.object({ kind: z.literal('step'), ...MOMENT.shape }),
  z.object({
    kind: z.enum(['hang', 'memory', 'flood']),
    isRecursing: z.boolean(),
    ...MOMENT.shape,
  }),
  z.object({
    kind: z.literal('crash'),
    error: z.string(),
    message: z.string(),
    isInEval: z.boolean(),
    suggestion: z.nullish(z.string()),
    ...MOMENT.shape,
  }),
  z.object({
    kind: z.literal('end'),
    key: z.string(),
    /** The one that killed the run, or 0. */
    signal: z.number(),
    /** Whether the run left processes. */
    left: z.boolean(),
    /** Whether the host can serve no more. */
    isSpent: z.boolean(),
  }),
]);

export type Message = z.infer<typeof MESSAGE>;
export type ToldMoment = z.infer<typeof MOMENT>;

const LONGEST_MESSAGE = 2 ** 19;

/** Parts a stream into text and messages, each of which is `mark`, JSON and a line end. */
export class MessageReader {
  private readonly decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  private unread = '';

  constructor(
    private readonly mark: string,
    private readonly onText: (text: string) => void,
    private readonly onMessage: (message: Message) => void,
  ) {}

  read(chunk: Uint8Array): void {
    this.unread += this.decoder.decode(chunk, { stream: true });
    for (;;) {
      const start = this.unread.indexOf(this.mark);
      this.pass(start === -1 ? this.startOfUnfinishedMark() : start);
      const end = start === -1 ? -1 : this.unread.indexOf('\n');
      if (end === -1) break;
      const message = parse(this.unread.slice(this.mark.length, end));
      this.unread = this.unread.slice(end + 1);
      if (message !== undefined) this.onMessage(message);
    }
    if (this.unread.length > LONGEST_MESSAGE) this.flush();
  }

  flush(): void {
    this.pass(this.unread.length);
  }

  private startOfUnfinishedMark(): number {
    const start = this.unread.lastIndexOf(this.mark[0]);
    const isUnfinished = start !== -1 && this.mark.startsWith(this.unread.slice(start));
    return isUnfinished ? start : this.unread.length;
  }

  private pass(length: number): void {
    if (length === 0) return;
    const text = this.unread.slice(0, length);
    this.unread = this.unread.slice(length);
    this.onText(text);
  }
}

function parse(line: string): Message | undefined {
  try {
    return MESSAGE.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}
