/** What the teacher has entered for the work in view. None of it counts until it is saved. */
import { useState } from 'preact/hooks';
import type { Ruling } from '../../../gradebook/ledger.js';
import type { Entry, Place, Seen } from '../protocol.js';
import type { Desk } from './desk.js';
import { useUnsavedWarning } from './keys.js';
import { seenAt } from './rows.js';

type Typed = Pick<Entry, 'points' | 'comment'>;

export interface Form {
  points: string;
  comment: string;
  isUnsaved: boolean;
  /** The verdict that a key has picked, and that Enter gives. */
  picked?: Ruling['verdict'];
  pick: (verdict: Ruling['verdict']) => void;
  type: (typed: Typed) => void;
  save: (entry?: Entry) => Promise<void>;
  discard: () => void;
}

interface Draft {
  place: Place;
  /** The work and its decision as the teacher first saw them. */
  work?: Seen;
  before?: Ruling;
  typed: Typed;
  picked?: Ruling['verdict'];
}

export function useForm(desk: Desk, place: Place, onSaved: (entry: Entry) => void): Form {
  const decision = desk.rows.get(place.student)?.decisions.get(place.exercise);
  const [kept, setDraft] = useState<Draft>();
  const isFresh = kept?.place !== place || kept.work === undefined;
  const typed = kept?.place === place ? kept.typed : {};
  const draft = isFresh ? { place, work: seenAt(desk.rows, place), before: decision, typed } : kept;
  if (isFresh) setDraft(draft);

  const saved = { points: String(decision?.points ?? ''), comment: decision?.comment ?? '' };
  const { points, comment } = { ...saved, ...typed };
  const isUnsaved = points.trim() !== saved.points || comment.trim() !== saved.comment;
  useUnsavedWarning(isUnsaved);
  const change = (part: (old: Draft) => Partial<Draft>): void =>
    setDraft((old = draft) => ({ ...old, ...part(old) }));

  return {
    ...{ points, comment, isUnsaved, picked: draft.picked },
    pick: (picked) => change(() => ({ picked })),
    type: (more) => change((old) => ({ typed: { ...old.typed, ...more } })),
    discard: () => setDraft(undefined),
    async save(more = {}) {
      const { work, before = {} } = draft;
      const entry = { ...typed, ...more };
      if (work === undefined || desk.isSending) return;
      const isSaved = await desk.send({ kind: 'decide', work, before, entry });
      // After a refusal the typing stays, and the next try is on the work as it is shown by then.
      setDraft({ place, typed: isSaved ? {} : typed });
      if (isSaved) onSaved(entry);
    },
  };
}
