import XmlBuilder from 'fast-xml-builder';
import { escapeControls } from '../../text.js';
import type { Gradebook } from '../gradebook/book.js';
import { byStudent } from '../gradebook/match.js';
import { type Outcome, outcomesOf } from '../gradebook/outcomes.js';
import { feedbackOf, reasonOf } from './feedback.js';

/** Besides the control characters, XML has no place for these. */
const NOT_IN_XML = /[\ufffe\uffff\p{Surrogate}]/gu;

/** A suite for each student, and a test for each program. One for review is skipped. */
export function junitReport(book: Gradebook): string {
  const results = outcomesOf(book);
  const suites = byStudent(results);
  const testsuite = book.rows.map(({ student: { key } }) => {
    const own = suites.get(key) ?? [];
    return { $name: legal(key), ...totals(own), testcase: own.map(testCase) };
  });
  const builder = new XmlBuilder({
    attributeNamePrefix: '$',
    ignoreAttributes: false,
    format: true,
    suppressEmptyNode: true,
    suppressBooleanAttributes: false,
  });
  return builder.build({
    '?xml': { $version: '1.0', $encoding: 'UTF-8' },
    testsuites: { $name: 'pyfinal', ...totals(results), testsuite },
  });
}

function totals(results: Outcome[]): object {
  const count = (wanted: string): number =>
    results.filter(({ verdict }) => verdict === wanted).length;
  return {
    $tests: results.length,
    $failures: count('fail'),
    $errors: 0,
    $skipped: count('review'),
    $time: timeOf(results),
  };
}

function testCase(result: Outcome): object {
  const { student, exercise, file, verdict, copy } = result;
  const detail = {
    $message: legal(reasonOf(result)),
    '#text': feedbackOf(result).map(legal).join('\n'),
  };
  const outcome = { pass: {}, fail: { failure: detail }, review: { skipped: detail } }[verdict];
  // A CI service keeps one test of each name.
  const $name = legal(copy === 0 ? exercise : `${exercise} (${copy + 1})`);
  return {
    $name,
    $classname: legal(student),
    $file: legal(file),
    $time: timeOf([result]),
    ...outcome,
  };
}

function timeOf(results: Outcome[]): string {
  return results.reduce((sum, { seconds }) => sum + seconds, 0).toFixed(3);
}

function legal(text: string): string {
  return escapeControls(text).replace(NOT_IN_XML, '\ufffd');
}
