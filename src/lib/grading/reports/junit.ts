import XmlBuilder from 'fast-xml-builder';
import { escapeControls } from '../../text.js';
import type { Gradebook } from '../gradebook.js';
import type { Result } from '../marking/result.js';
import { feedbackOf, reasonOf } from './feedback.js';

/** Besides the control characters, XML has no place for these. */
const NOT_IN_XML = /[\ufffe\uffff\p{Surrogate}]/gu;

/** A suite for each student, and a test for each program. One for review is skipped. */
export function junitReport({ rows, results }: Gradebook): string {
  const testsuite = rows.map(({ student }) => {
    const own = results.filter((result) => result.student === student);
    return { $name: legal(student), ...totals(own), testcase: own.map(testCase) };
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

function totals(results: Result[]): object {
  const count = (wanted: string): number =>
    results.filter(({ verdict }) => verdict === wanted).length;
  return {
    $tests: results.length,
    $failures: count('fail'),
    $errors: 0,
    $skipped: count('review'),
  };
}

function testCase(result: Result): object {
  const { student, exercise, file, verdict } = result;
  const detail = {
    $message: legal(reasonOf(result)),
    '#text': feedbackOf(result).map(legal).join('\n'),
  };
  const outcome = { pass: {}, fail: { failure: detail }, review: { skipped: detail } }[verdict];
  return { $name: exercise, $classname: legal(student), $file: legal(file), ...outcome };
}

function legal(text: string): string {
  return escapeControls(text).replace(NOT_IN_XML, '\ufffd');
}
