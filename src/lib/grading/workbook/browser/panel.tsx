/** The tabs under the editor. */
import type { ComponentChildren, VNode } from 'preact';
import type { Tab } from './use-bench.js';

const TITLES: Record<Tab, string> = { console: 'Console', check: 'Result', steps: 'Steps' };
const TABS = Object.keys(TITLES) as Tab[];

interface Props {
  tab: Tab;
  onShow: (tab: Tab) => void;
  /** Beside the tabs. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

export function Panel({ tab, onShow, aside, children }: Props): VNode {
  const onKeyDown = ({ key }: KeyboardEvent): void => {
    const move = { ArrowLeft: TABS.length - 1, ArrowRight: 1 }[key];
    if (move === undefined) return;
    const next = TABS[(TABS.indexOf(tab) + move) % TABS.length];
    onShow(next);
    document.getElementById(`tab-${next}`)?.focus();
  };
  return (
    <div class="panel">
      <div class="panel-top">
        <div role="tablist" aria-label="What the program did" onKeyDown={onKeyDown}>
          {TABS.map((one) => (
            <button
              id={`tab-${one}`}
              role="tab"
              aria-selected={one === tab}
              aria-controls="panel"
              tabIndex={one === tab ? 0 : -1}
              onClick={() => onShow(one)}
            >
              {TITLES[one]}
            </button>
          ))}
        </div>
        {aside}
      </div>
      <div id="panel" role="tabpanel" aria-labelledby={`tab-${tab}`} tabIndex={0}>
        {children}
      </div>
    </div>
  );
}
