/** Pairs of students whose work is alike, side by side. Only the teacher's page has this. */
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { LineRange, SourceFile } from '../../../copying/fingerprints.js';
import type { AlikePair } from '../../../copying/pairs.js';
import type { AlikeView } from '../alike-view.js';

const PAIRS_AT_A_TIME = 10;

export function Alike({ pairs, sources }: AlikeView): VNode | null {
  const [count, setCount] = useState(PAIRS_AT_A_TIME);
  if (pairs.length === 0) return null;
  return (
    <section class="card alike" aria-labelledby="alike-title">
      <h2 id="alike-title">
        Work that is alike <span class="muted">{pairs.length}</span>
      </h2>
      <p class="muted">
        These pairs share more than the class has in common, the most alike first. They may have
        followed the same tutorial or had the same help. It changes no mark, and no student sees it.
      </p>
      {pairs.slice(0, count).map((pair) => (
        <Pair pair={pair} sources={sources} />
      ))}
      {count < pairs.length && (
        <button class="quiet" onClick={() => setCount(2 * count)}>
          Show more pairs
        </button>
      )}
    </section>
  );
}

function Pair({ pair, sources }: { pair: AlikePair; sources: AlikeView['sources'] }): VNode {
  const [isOpen, setIsOpen] = useState(false);
  const { students, matches } = pair;
  return (
    <details onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary>
        <b>{students[0]}</b> and <b>{students[1]}</b>{' '}
        <span class="muted">{matches.map(({ exercise }) => exercise).join(', ')}</span>
      </summary>
      {isOpen &&
        matches.map(({ exercise, sides }) => (
          <div class="sides">
            <h3>{exercise}</h3>
            {sides.map(({ place, lines }, side) => (
              <div>
                {sources[place].map((file, index) => (
                  <Listing student={students[side]} file={file} shared={lines[index]} />
                ))}
              </div>
            ))}
          </div>
        ))}
    </details>
  );
}

interface ListingProps {
  student: string;
  file: SourceFile;
  shared: LineRange[];
}

function Listing({ student, file, shared }: ListingProps): VNode {
  const lines = file.text.split('\n').map((text, index) => {
    const isInRange = shared.some(([first, last]) => first <= index + 1 && index + 1 <= last);
    return { text: `${text}\n`, isShared: isInRange && text.trim() !== '' };
  });
  const marked = lines.filter(({ isShared }) => isShared).length;
  const filled = lines.filter(({ text }) => text.trim() !== '').length;
  return (
    <figure>
      <figcaption>
        <b>{student}</b> {file.name}
        <span class="muted">
          {marked} of {filled} lines marked
        </span>
      </figcaption>
      <pre tabIndex={0}>
        {lines.map(({ text, isShared }) => (isShared ? <mark>{text}</mark> : <span>{text}</span>))}
      </pre>
    </figure>
  );
}
