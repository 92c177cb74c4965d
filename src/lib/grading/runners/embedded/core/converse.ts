/** One run on an interpreter that is ready for it. */
import type { Ask, Ending, Program, Reply, Run, RunOptions, Speaker } from '../../../core/run.js';
import { Conversation, killedBy } from '../../conversation.js';
import { type Message, MessageReader } from '../../messages.js';
import type { Interpreter } from './interpreter.js';
import type { Viewer } from './kit.js';
import { zoneAt, zoneNames } from './time-zones.js';
import { Overdue } from './timer.js';
import { Exit, Forbidden } from './walls.js';

export const MARK = '\x1epyfinal';
const SIGSEGV = 11;

interface Order {
  /** What harness/embedded.py reads first. */
  orders: string;
  files: Program;
  speaker: Speaker;
  options: RunOptions;
  viewer?: Viewer;
}

/** Carries the speaker's own error through Python. */
class SpeakerError extends Error {}

export function converse(interpreter: Interpreter, order: Order): Run {
  const { files, timer } = interpreter;
  const speaker = (ask: Ask): Reply => {
    try {
      return timer.excluding(() => order.speaker(ask));
    } catch (cause) {
      throw new SpeakerError('', { cause });
    }
  };
  const talk = new Conversation(order.files, speaker, order.options);
  const obey = (message: Message): void => {
    if (message.kind === 'ask') files.reply(talk.answer(message.prompt));
    else if (message.kind === 'pause') order.viewer?.pause(message.seconds);
    else if (message.kind === 'zone') files.reply(zoneAt(message.name, message.seconds));
    else if (message.kind === 'zones') files.reply(zoneNames());
    else if (message.kind !== 'end') talk.note(message);
  };
  const [stdout, stderr] = (['closing', 'stderr'] as const).map((stream) => {
    const print = (text: string): void => {
      talk.print(text, stream);
      order.viewer?.print(text, stream);
      if (talk.isFlooded) throw new Exit();
    };
    return new MessageReader(MARK, print, obey);
  });
  try {
    const hasReturned = interpreter.call('run', order.orders, order.files, {
      stdout: (bytes) => stdout.read(bytes),
      stderr: (bytes) => stderr.read(bytes),
    });
    if (!hasReturned) talk.end(unsupported('more than the embedded Python can give'));
    [stdout, stderr].forEach((reader) => reader.flush());
  } catch (thrown) {
    if (thrown instanceof SpeakerError) throw thrown.cause;
    talk.end(endingOf(thrown as Error));
  }
  return { ...talk.result(), files: files.written() };
}

/** For what was thrown through Python, which could not report it. */
function endingOf(thrown: Error): Ending {
  if (thrown instanceof Exit) return thrown.signal ? killedBy(thrown.signal) : { kind: 'done' };
  if (thrown instanceof Overdue) return { kind: 'hang' };
  if (thrown instanceof Forbidden) return unsupported('to call code that is not Python');
  const isTooDeep = /call stack size|too much recursion/.test(thrown.message);
  return isTooDeep ? unsupported('a deeper stack for its recursion') : killedBy(SIGSEGV);
}

function unsupported(need: string): Ending {
  return { kind: 'crash', error: 'Unsupported', message: need };
}
