/** `require` and `forbid`, judged on the syntax tree by harness/tools/rules.py. */
import type { Check } from '../core/check.js';
import { covered } from '../core/check.js';
import { doubt, wrong } from '../core/finding.js';
import { cellAt } from '../core/notebook.js';
import type { Location } from '../core/run.js';
import { useTool } from '../core/tool.js';
import type { Judge, Session } from '../engine/session.js';
import type { Plan } from '../exercise/plan.js';
import { listOf } from '../../text.js';
import { textIn } from '../engine/rehearse.js';

interface Use {
  place: Omit<Location, 'text'> | null;
  defines: boolean;
}

const CONSTRUCTS = new Map([
  ['for', 'a for loop'],
  ['while', 'a while loop'],
  ['loop', 'a loop'],
  ['recursion', 'recursion'],
  ['def', 'a function of its own'],
  ['class', 'a class'],
  ['try', 'try and except'],
]);

export function nameOfRule(word: string): string {
  return CONSTRUCTS.get(word) ?? bare(word);
}

/** A teacher may write sort() or .sort. */
function bare(word: string): string {
  return word.replace(/^\.|\(\)$/g, '');
}

export function withRules(judge: Judge, plan: Plan): Judge {
  if (plan.require.length + plan.forbid.length === 0) return judge;
  return async function* (session) {
    yield* await checkRules(session, plan);
    yield* judge(session);
  };
}

async function checkRules(session: Session, { require, forbid, inputs }: Plan): Promise<Check[]> {
  const words = [...require, ...forbid].map(bare);
  const calls = inputs.flatMap(({ call }) => call ?? []);
  const uses = await useTool<Use[]>(session.runner, 'rules', { words, calls });
  if (uses === undefined) return [{ finding: doubt('rules-unchecked') }];
  const names = words.map(nameOfRule);
  const broken = uses.flatMap(({ place, defines }, at): Check[] => {
    const detail = { what: names[at] };
    if (at < require.length)
      return place || defines ? [] : [{ finding: wrong('lacks-required', detail) }];
    return place
      ? [{ finding: { ...wrong('uses-forbidden', detail), source: locate(session, place) } }]
      : [];
  });
  const kept = [
    ...(require.length > 0 ? [`uses ${listOf(names.slice(0, require.length), 'and')}`] : []),
    ...(forbid.length > 0 ? [`does not use ${listOf(names.slice(require.length))}`] : []),
  ];
  return broken.length > 0 ? broken : kept.map(covered);
}

function locate(session: Session, place: Omit<Location, 'text'>): Location {
  const lines = textIn(session, place.file)?.split(/\r\n?|\n/) ?? [];
  return { ...place, text: lines[place.line - 1] ?? '', cell: cellAt(lines, place.line) };
}
