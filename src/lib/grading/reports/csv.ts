import type { Gradebook } from '../gradebook/book.js';
import { sheetOf } from '../gradebook/decision.js';
import { cellsOf } from './summary.js';

/** A row for each student. What was not handed in, and points that are not settled, stay empty. */
export function csvReport(book: Gradebook): string {
  return sheetOf(cellsOf(book, String, ''));
}
