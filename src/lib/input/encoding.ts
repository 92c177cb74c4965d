/** Byte order marks, UTF-16 and line ends: the differences between files that hold the same text. */

type Decoder = InstanceType<typeof TextDecoder>;

export const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;

const MARKS = [
  { encoding: 'utf-8', bytes: [0xef, 0xbb, 0xbf] },
  { encoding: 'utf-16le', bytes: [0xff, 0xfe] },
  { encoding: 'utf-16be', bytes: [0xfe, 0xff] },
];

/** Drops a byte order mark, and turns UTF-16 that has one into UTF-8. Other bytes pass as they are. */
export function* asUtf8(chunks: Iterable<Buffer>): Generator<Buffer> {
  let head: Buffer | undefined = Buffer.alloc(0);
  let utf16: Decoder | undefined;
  for (let chunk of chunks) {
    if (head !== undefined) {
      const start: Buffer = Buffer.concat([head, chunk]);
      const mark = MARKS.find(({ bytes }) =>
        bytes.every((byte, at) => byte === (start[at] ?? byte)),
      );
      head = mark !== undefined && start.length < mark.bytes.length ? start : undefined;
      if (head !== undefined) continue;
      if (mark?.encoding.startsWith('utf-16')) utf16 = new TextDecoder(mark.encoding);
      chunk = start.subarray(mark?.bytes.length);
    }
    yield utf16 ? Buffer.from(utf16.decode(chunk, { stream: true })) : chunk;
  }
  yield head ?? Buffer.from(utf16?.decode() ?? '');
}

/** Turns CRLF and CR into LF, and ends the last line if it is left open. */
export function* withPlainLineEnds(chunks: Iterable<Buffer>): Generator<Buffer> {
  let lastByte = LINE_FEED;
  for (const chunk of chunks) {
    if (chunk.length === 0) continue;
    const endsSplitPair = lastByte === CARRIAGE_RETURN && chunk[0] === LINE_FEED;
    lastByte = chunk[chunk.length - 1];
    const rest = endsSplitPair ? chunk.subarray(1) : chunk;
    yield rest.includes(CARRIAGE_RETURN) ? withoutReturns(rest) : rest;
  }
  if (lastByte !== LINE_FEED && lastByte !== CARRIAGE_RETURN) yield Buffer.of(LINE_FEED);
}

function withoutReturns(bytes: Buffer): Buffer {
  const plain = Buffer.allocUnsafe(bytes.length);
  let length = 0;
  for (let at = 0; at < bytes.length; at++) {
    const isReturn = bytes[at] === CARRIAGE_RETURN;
    plain[length++] = isReturn ? LINE_FEED : bytes[at];
    if (isReturn && bytes[at + 1] === LINE_FEED) at++;
  }
  return plain.subarray(0, length);
}

let windows1252: Decoder | undefined;

export function fromWindows1252(bytes: Buffer): Buffer {
  windows1252 ??= new TextDecoder('windows-1252');
  // Without `stream`, some versions of Node decode it as Latin-1 and lose € and the curly quotes.
  return Buffer.from(windows1252.decode(bytes, { stream: true }));
}
