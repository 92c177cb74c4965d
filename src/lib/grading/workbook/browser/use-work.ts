/** The student's programs, which are stored as they are typed. */
import { useEffect, useState } from 'preact/hooks';
import type { Task } from '../contents.js';
import type { Store, Work } from './storage.js';

export interface AllWork {
  of(task: Task): Work;
  isBegun(task: Task): boolean;
  hasPassed(task: Task): boolean;
  save(task: Task, work: Work): void;
  erase(): void;
  /** False where closing the page would lose something, or would once there is something to lose. */
  isStored: boolean;
}

export function useWork(store: Store, tasks: Task[]): AllWork {
  const readAll = (): Map<string, Work | undefined> =>
    new Map(tasks.map(({ exercise }) => [exercise, store.read(exercise)]));
  const [works, setWorks] = useState(readAll);
  const [isUsable] = useState(() => store.isUsable);
  const [unstored, setUnstored] = useState<string[]>([]);
  const put = (exercise: string, work?: Work): void =>
    setWorks((before) => new Map(before).set(exercise, work));

  useEffect(() => {
    const followOtherTab = ({ key }: StorageEvent): void => {
      const exercise = store.exerciseAt(key);
      if (exercise !== undefined) put(exercise, store.read(exercise));
    };
    addEventListener('storage', followOtherTab);
    return () => removeEventListener('storage', followOtherTab);
  }, [store]);

  useEffect(() => {
    onbeforeunload = unstored.length > 0 ? (event) => event.preventDefault() : null;
  }, [unstored]);

  return {
    of: ({ exercise, starter }) => works.get(exercise) ?? { source: starter },
    isBegun: ({ exercise, starter }) =>
      !['', starter.trim()].includes(works.get(exercise)?.source.trim() ?? ''),
    hasPassed: ({ exercise, digest }) => works.get(exercise)?.passed === digest,
    save({ exercise }, work) {
      put(exercise, work);
      const failed = store.save(exercise, work) ? [] : [exercise];
      setUnstored((before) => [...before.filter((other) => other !== exercise), ...failed]);
    },
    erase() {
      store.erase();
      setWorks(new Map());
      setUnstored([]);
    },
    isStored: isUsable && unstored.length === 0,
  };
}
