/** What the harness says. A program can forge any of it but the key, so all of it is checked. */
import { StringDecoder } from 'node:string_decoder';
import * as z from 'zod';

/** The innermost line in each of the program's files, the innermost of all last. */
const places = z.array(z.tuple([z.string(), z.number()]));

const MESSAGE = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('started'), loadsEachRun: z.boolean() }),
  z.object({ kind: z.enum(['ready', 'alive']) }),
  z.object({ kind: z.literal('ask'), prompt: z.string() }),
  z.object({ kind: z.literal('drew'), draws: z.array(z.tuple([z.number(), z.number()])) }),
  z.object({ kind: z.literal('wrote'), names: z.array(z.string()) }),
  z.object({ kind: z.enum(['hang', 'memory']), places, isRecursing: z.boolean() }),
  z.object({
    kind: z.literal('crash'),
    places,
    error: z.string(),
    message: z.string(),
    isInEval: z.boolean(),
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
export type Places = z.infer<typeof places>;

const LONGEST_MESSAGE = 2 ** 18;

/** Parts a stream into text and messages, each of which is `mark`, JSON and a line end. */
export class MessageReader {
  private readonly decoder = new StringDecoder();
  private unread: Buffer = Buffer.alloc(0);

  constructor(
    private readonly mark: string,
    private readonly onText: (text: string) => void,
    private readonly onMessage: (message: Message) => void,
  ) {}

  read(chunk: Buffer): void {
    this.unread = this.unread.length > 0 ? Buffer.concat([this.unread, chunk]) : chunk;
    for (;;) {
      const start = this.unread.indexOf(this.mark);
      // The tail may be the start of a mark.
      this.pass(start === -1 ? this.unread.length - this.mark.length : start);
      const end = start === -1 ? -1 : this.unread.indexOf('\n');
      if (end === -1) break;
      const message = parse(this.unread.toString('latin1', this.mark.length, end));
      this.unread = this.unread.subarray(end + 1);
      if (message !== undefined) this.onMessage(message);
    }
    if (this.unread.length > LONGEST_MESSAGE) this.flush();
  }

  flush(): void {
    this.pass(this.unread.length);
  }

  private pass(length: number): void {
    if (length <= 0) return;
    const text = this.decoder.write(this.unread.subarray(0, length));
    this.unread = this.unread.subarray(length);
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
