import { useLayoutEffect } from 'preact/hooks';

export function useListener<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => void,
): void {
  useLayoutEffect(() => {
    addEventListener(name, listener);
    return () => removeEventListener(name, listener);
  });
}

/** Whether a key is a command to the page, and neither typing nor meant for the browser. */
export function isShortcut({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return !(isTyping() || ctrlKey || metaKey || altKey);
}

/** In a field, the browser's own undo takes the keys. */
export function isUndo({ key, ctrlKey, metaKey, shiftKey, repeat }: KeyboardEvent): boolean {
  return key.toLowerCase() === 'z' && (ctrlKey || metaKey) && !(shiftKey || repeat || isTyping());
}

export function isTyping(): boolean {
  return document.activeElement?.matches('input, textarea') ?? false;
}

/** The browser then asks before it closes or reloads the page. */
export function useUnsavedWarning(isUnsaved: boolean): void {
  useListener('beforeunload', (event) => {
    if (isUnsaved) event.preventDefault();
  });
}

const STEPS: Record<string, [down: number, right: number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** A table is one stop for Tab, and the arrows move within it. */
export function moveInTable(event: KeyboardEvent): void {
  const step = STEPS[event.key];
  const cell = (event.target as Element).closest<HTMLTableCellElement>('td, th');
  if (step === undefined || cell === null) return;
  const { rowIndex } = cell.parentElement as HTMLTableRowElement;
  const next = cell.closest('table')?.rows[rowIndex + step[0]]?.cells[cell.cellIndex + step[1]];
  next?.querySelector<HTMLElement>('a, button')?.focus();
  event.preventDefault();
}
