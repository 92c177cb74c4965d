import type { Report } from '../protocol.js';

/** Python beats ten times a second while it computes. Each job sets what is done then. */
export const heartbeat: { onBeat?: () => void } = {};

export function report(what: Report): void {
  postMessage(what);
}
