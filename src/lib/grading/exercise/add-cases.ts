/** Writes cases into the text of an exercise.yaml, and keeps its comments. */
import { isSeq, parseDocument, YAMLSeq } from 'yaml';
import { type Case, inputKey } from '../core/case.js';

const AS_TYPED = { schema: 'failsafe' } as const;

export function withCases(text: string, cases: Case[]): string {
  const document = parseDocument(text, AS_TYPED);
  for (const tried of cases) {
    const key = tried.role === 'optional' ? 'optional' : 'edges';
    const found: unknown = document.get(key);
    const list = isSeq(found) ? found : new YAMLSeq();
    list.flow = false;
    list.add(parseDocument(inputKey(tried), AS_TYPED).contents);
    document.set(key, list);
  }
  return document.toString({
    lineWidth: 0,
    flowCollectionPadding: false,
    doubleQuotedAsJSON: true,
  });
}
