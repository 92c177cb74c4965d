import type { VNode } from 'preact';
import { ActButton } from './act-button.js';
import type { Desk } from './desk.js';

/** What was last decided and for whom, and whether the files have followed. */
export function StatusBar({ desk, undo }: { desk: Desk; undo: () => void }): VNode {
  const { status, message, outage, isSending } = desk;
  if (status === undefined) {
    return (
      <div class="status-bar">
        <p>
          This copy is to read. To decide, run <code>pyfinal review</code> with the name of its
          folder.
        </p>
      </div>
    );
  }
  const { last, isBehind, trouble } = status;
  const alert =
    (message?.isError ? message.text : undefined) ??
    (outage && `Nothing can be saved: ${outage}.`) ??
    (trouble && `Your decisions are saved, but the sheet and the pages lack some: ${trouble}.`);
  const written = status.uploads.includes('gradebook.csv') ? 'sheet and the pages' : 'pages';
  const files = isBehind ? `Writing the ${written}…` : `The ${written} are up to date.`;
  return (
    <div class="status-bar">
      {alert && (
        <p class="alert" role="alert">
          {alert}{' '}
          {trouble && (
            <ActButton desk={desk} act={() => desk.send({ kind: 'refresh' })}>
              Try again
            </ActButton>
          )}
        </p>
      )}
      <p class="last" role="status">
        {message?.isError === false && <b>{message.text} </b>}
        {last ? (
          <>
            <span class="quietly">Last decision:</span> {last.text}
          </>
        ) : (
          <span class="quietly">No decisions yet.</span>
        )}
      </p>
      {last && (
        <ActButton desk={desk} act={undo} class="undo">
          Undo <kbd>Ctrl+Z</kbd>
        </ActButton>
      )}
      {!(outage ?? trouble) && <p class="files quietly">{isSending ? 'Saving…' : files}</p>}
    </div>
  );
}
