/** The strips under the page's title. */
import type { VNode } from 'preact';
import { Icon } from './icons.js';

export interface Notice {
  text: string;
  isTrouble?: boolean;
  action?: { label: string; act: () => void };
  onDismiss?: () => void;
}

export function Notices({ notices }: { notices: (Notice | false | undefined)[] }): VNode {
  return (
    <div class="notices" role="status">
      {notices.map(
        (notice) =>
          notice && (
            <p class={notice.isTrouble ? 'notice trouble' : 'notice'}>
              <span>{notice.text}</span>
              {notice.action && <button onClick={notice.action.act}>{notice.action.label}</button>}
              {notice.onDismiss && (
                <button class="quiet" aria-label="Dismiss" onClick={notice.onDismiss}>
                  <Icon of="fail" />
                </button>
              )}
            </p>
          ),
      )}
    </div>
  );
}

export const NOT_STORED: Notice = {
  text: 'This browser will not store your work. Download it before you close the page.',
  isTrouble: true,
};

export function noPython(reason: string): Notice {
  const cure = 'Download this page, and open the file in an up-to-date Chrome, Edge or Firefox.';
  return { text: `Python did not start: ${reason}. ${cure}`, isTrouble: true };
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
