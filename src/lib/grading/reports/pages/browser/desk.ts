/** The page's side of the talk with `pyfinal review`. It shows a decision only once it is on disk. */
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Action, PageData, Status } from '../protocol.js';
import type { ClassView } from '../view.js';
import { useListener } from './keys.js';
import { type Rows, rowsOf } from './rows.js';

export interface Desk {
  view: ClassView;
  rows: Rows;
  /** None on a page that was opened as a file, which is only to read. */
  status?: Status;
  /** Why the server cannot be heard. */
  outage?: string;
  /** What became of the last action, unless it was simply saved. */
  message?: { text: string; isError: boolean };
  isSending: boolean;
  /** Just after an action, so that the second half of a double click hits nothing. */
  isResting: boolean;
  /** Whether it was carried out. While one is on its way, no other is. */
  send: (action: Action) => Promise<boolean>;
  tell: (message: Desk['message']) => void;
}

const MILLISECONDS = { poll: 2000, pollWhileBehind: 250, rest: 500 };
const NO_SERVER = 'pyfinal review has stopped. Run it again, and use the page that it opens';

export function useDesk(data: PageData): Desk {
  const [{ view, status }, setKnown] = useState({ view: data, status: data.status });
  const [outage, setOutage] = useState<string>();
  const [message, tell] = useState<Desk['message']>();
  const [phase, setPhase] = useState<'idle' | 'sending' | 'resting'>('idle');
  const isSending = useRef(false);

  /** Gives the reason if it failed. */
  const ask = async (action?: Action): Promise<string | undefined> => {
    const answer = await request(status?.revision, action);
    setOutage(typeof answer === 'string' ? answer : undefined);
    if (typeof answer === 'string') return answer;
    setKnown((known) =>
      answer.serial > (known.status?.serial ?? 0)
        ? { view: answer.view ?? known.view, status: answer }
        : known,
    );
    return answer.refusal;
  };
  const send = async (action: Action): Promise<boolean> => {
    if (isSending.current) return false;
    isSending.current = true;
    setPhase('sending');
    const refusal = await ask(action);
    isSending.current = false;
    setPhase('resting');
    tell(refusal === undefined ? undefined : { text: `Not saved: ${refusal}.`, isError: true });
    return refusal === undefined;
  };

  useEffect(() => {
    if (status === undefined) return;
    const isWriting = status.isBehind && status.trouble === undefined && outage === undefined;
    const timer = setInterval(
      () => void ask(),
      MILLISECONDS[isWriting ? 'pollWhileBehind' : 'poll'],
    );
    return () => clearInterval(timer);
  }, [status, outage]);
  useEffect(() => {
    if (phase !== 'resting') return;
    const timer = setTimeout(() => setPhase('idle'), MILLISECONDS.rest);
    return () => clearTimeout(timer);
  }, [phase]);
  // The teacher may be back from editing the sheet, or from closing it.
  useListener('focus', () => void (status && ask({ kind: 'refresh' })));

  const earlier = useRef<Rows>(undefined);
  const rows = useMemo(() => {
    const decisions = status?.decisions ?? view.students.flatMap((one) => one.decisions);
    return (earlier.current = rowsOf(view, decisions, earlier.current));
  }, [view, status]);
  const activity = { isSending: phase === 'sending', isResting: phase !== 'idle' };
  return { view, rows, status, outage, message, ...activity, send, tell };
}

/** The status, or else what went wrong. */
async function request(revision = '', action?: Action): Promise<Status | string> {
  try {
    const response = await fetch(
      `${action ? 'action' : 'status'}?revision=${revision}`,
      action && { method: 'POST', body: JSON.stringify(action) },
    );
    const hasStatus = response.ok || response.status === 409;
    return hasStatus ? ((await response.json()) as Status) : await response.text();
  } catch {
    return NO_SERVER;
  }
}
