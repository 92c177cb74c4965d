/** Marks one line in the editor, with a few words at its end. Any edit takes the mark away. */
import { StateEffect, StateField, type Text } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView } from '@codemirror/view';
import type { Location } from '../../core/run.js';

export interface LineMark {
  location: Location;
  /** A line that is at fault, or the one that a run has got to. */
  kind: 'fault' | 'step';
  note: string;
}

const setMark = StateEffect.define<LineMark | undefined>();

export const lineMark = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const effect = effects.find((one) => one.is(setMark));
    if (effect) return decorationsOf(effect.value, newDoc);
    return docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

export function showMark(view: EditorView, mark?: LineMark): void {
  view.dispatch({ effects: setMark.of(mark) });
  const { doc } = view.state;
  if (mark === undefined || mark.location.line > doc.lines) return;
  // Only the editor scrolls. On a phone, the page must stay where the student is reading.
  view.requestMeasure({
    read: () => view.lineBlockAt(doc.line(Math.max(mark.location.line, 1)).from),
    write({ top, bottom }, { scrollDOM, defaultLineHeight }) {
      const [start, height] = [scrollDOM.scrollTop, scrollDOM.clientHeight];
      if (top < start || bottom + defaultLineHeight > start + height)
        scrollDOM.scrollTop = top - height / 2;
    },
  });
}

function decorationsOf(mark: LineMark | undefined, doc: Text): DecorationSet {
  if (mark === undefined) return Decoration.none;
  const { location, kind, note } = mark;
  const { from, to } = doc.line(Math.min(Math.max(location.line, 1), doc.lines));
  const line = Decoration.line({ class: `${kind}-line`, attributes: { 'data-note': note } });
  const [start, end] = (location.columns ?? [0, 0]).map((column) => Math.min(from + column, to));
  const hasColumns = kind === 'fault' && start < end;
  const columns = hasColumns ? [Decoration.mark({ class: 'fault-text' }).range(start, end)] : [];
  return Decoration.set([line.range(from), ...columns], true);
}
