import { defaultKeymap, history, historyKeymap, isolateHistory } from '@codemirror/commands';
import { indentLess, indentMore } from '@codemirror/commands';
import { pythonLanguage } from '@codemirror/lang-python';
import { bracketMatching, indentOnInput, indentUnit } from '@codemirror/language';
import { syntaxHighlighting } from '@codemirror/language';
import { EditorState, type Extension, Transaction } from '@codemirror/state';
import { EditorView, highlightActiveLineGutter, highlightSpecialChars } from '@codemirror/view';
import { keymap, lineNumbers, placeholder } from '@codemirror/view';
import { tagHighlighter, tags } from '@lezer/highlight';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type LineMark, lineMark, showMark } from './line-mark.js';

const COLOURS = tagHighlighter([
  { tag: [tags.keyword, tags.bool, tags.null], class: 'keyword' },
  { tag: [tags.string, tags.escape], class: 'string' },
  { tag: tags.comment, class: 'comment' },
  { tag: tags.number, class: 'number' },
  { tag: tags.function(tags.variableName), class: 'call' },
  { tag: tags.function(tags.definition(tags.variableName)), class: 'definition' },
  { tag: tags.definition(tags.className), class: 'definition' },
]);

const EXTENSIONS: Extension = [
  pythonLanguage,
  syntaxHighlighting(COLOURS),
  indentUnit.of('    '),
  indentOnInput(),
  bracketMatching(),
  history(),
  lineNumbers(),
  highlightActiveLineGutter(),
  highlightSpecialChars(),
  lineMark,
  placeholder('Write your program here, or drop its file.'),
  keymap.of([
    { key: 'Tab', run: indentMore, shift: indentLess },
    // That key runs the program.
    ...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'),
    ...historyKeymap,
  ]),
  // The page opens a dropped file itself.
  EditorView.domEventHandlers({ drop: ({ dataTransfer }) => !!dataTransfer?.files.length }),
  EditorView.contentAttributes.of({
    'aria-label': 'Your program',
    'aria-describedby': 'editor-keys',
    tabindex: '0',
  }),
];

/** By exercise, so that Undo still works after a visit to another. */
const states = new Map<string, EditorState>();

interface Props {
  exercise: string;
  source: string;
  mark?: LineMark;
  onEdit: (source: string) => void;
}

export function Editor({ exercise, source, mark, onEdit }: Props): VNode {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | undefined>(undefined);
  const listener = useRef(onEdit);
  listener.current = onEdit;

  useLayoutEffect(() => {
    const editor = new EditorView({
      parent: parent.current ?? undefined,
      state: states.get(exercise) ?? EditorState.create({ doc: source, extensions: EXTENSIONS }),
      dispatch(transaction) {
        editor.update([transaction]);
        if (transaction.docChanged && !transaction.annotation(Transaction.remote))
          listener.current(transaction.newDoc.toString());
      },
    });
    view.current = editor;
    return () => {
      states.set(exercise, editor.state);
      editor.destroy();
    };
  }, [exercise]);

  // The text may also come from a file, or from another tab.
  useLayoutEffect(() => {
    const doc = view.current?.state.doc;
    if (doc === undefined || doc.toString() === source) return;
    view.current?.dispatch({
      changes: { from: 0, to: doc.length, insert: source },
      annotations: [Transaction.remote.of(true), isolateHistory.of('full')],
    });
  }, [source]);

  useLayoutEffect(() => {
    if (view.current) showMark(view.current, mark);
  }, [mark?.location, mark?.note]);

  return (
    <div class="editor">
      <div ref={parent} />
      <p id="editor-keys">Tab indents. To leave the editor, press Esc and then Tab.</p>
    </div>
  );
}
