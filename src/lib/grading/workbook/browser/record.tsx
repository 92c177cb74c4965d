/** A program and the runs that Check made of it, to print and hand in. */
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Screen } from '../../reports/pages/program.js';
import { Source } from '../../reports/pages/source.js';
import type { ProgramView } from '../../reports/pages/view.js';
import { Dialog } from './dialog.js';
import { Icon } from './icons.js';
import type { Store } from './storage.js';

interface Props {
  heading: string;
  program: ProgramView;
  store: Store;
  onClose: () => void;
}

export function Record({ heading, program, store, onClose }: Props): VNode {
  const [name, setName] = useState(() => store.recall('name') ?? '');
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    store.remember('name', name);
    print();
  };
  return (
    <Dialog title="Print a record of runs" onClose={onClose}>
      <form class="sign-here" onSubmit={onSubmit}>
        <label>
          Your name, for the top of each sheet
          <input
            autofocus
            required
            autocomplete="name"
            value={name}
            onInput={({ currentTarget }) => setName(currentTarget.value)}
          />
        </label>
        <button class="primary">
          <Icon of="print" /> Print
        </button>
      </form>
      {/* A browser prints a table's head again on every sheet. */}
      <table class="record">
        <thead>
          <tr>
            <th>
              <b>{name || 'Your name'}</b> {heading}
            </th>
          </tr>
        </thead>
        <tbody>
          {[
            ...program.runs.map((run) => <Screen {...run} />),
            ...program.files.map((file) => <Source {...file} />),
          ].map((figure) => (
            <tr>
              <td>{figure}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}
