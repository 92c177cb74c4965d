/** The words with which a spreadsheet's row says that it sums up other rows. */

export type Statistic = 'sum' | 'mean' | 'count' | 'max' | 'min';

export interface SummaryLabel {
  text: string;
  /** What the row's number may be. It is empty for a statistic that is not tallied, such as a median. */
  statistics: Statistic[];
  /** False if the words may also be somebody's or something's name. */
  isCertain: boolean;
}

const LONGEST_LABEL = 60;

// Sum, Mean and Max are also people's names, so they count only alone or beside a known word.
const SUMMARY_WORD =
  '(sub-?)?totals?|averages?|avg|median|m(ax|in)imum|highest|lowest|st(d?\\.? ?|andard )dev(iation)?';
const WHOSE = 'class|course|overall|group|section|grand';
const OF_WHAT = 'scores?|marks?|points?|grades?|possible|of .*|for .*';
const SUMMARY = new RegExp(
  `^((.* )?(${SUMMARY_WORD})|((${WHOSE}) )?(sum|mean)|(${WHOSE}) m(ax|in)|m(ax|in)(?= )|points(?= possible))` +
    `\\.?( (${OF_WHAT}))?( ?\\(.*\\))? ?:?$`,
  'i',
);

const WORDS: Record<Statistic | 'other', string> = {
  sum: '(sub-?)?total[es]?|totaal|sum(me)?|suma|somm?[ae]|gesamt(ergebnis|summe)?|overall|合计|总计|合計',
  mean: 'av(erages?|g|e)|mean|moyenne|promedio|m(e|é)dia|durchschnitt|mittelwert|gemiddelde|平均|平均分|overall',
  count: 'count|anzahl',
  max: 'max(imum)?|high(est)?|best',
  min: 'min(imum)?|low(est)?|worst',
  other: 'n|number|median|modes?|range|var(iance)?|sd|std|(std?)?dev(iation|p)?|possible',
};
const STATISTICS: Statistic[] = ['sum', 'mean', 'count', 'max', 'min'];
const ANY_WORD = Object.values(WORDS).join('|');
const WORD_ALONE = new RegExp(`^((${ANY_WORD})( of .*)?|total .*)[.:=]?$`, 'i');

/** Every label of a summary holds a match of this. */
export const SUMMARY_CLUE = `\\b(${ANY_WORD})\\b|合计|总计|合計|平均`;

/** `Total`, `Class average`, `Points Possible` and the like. */
export function namesSummary(cell: string): boolean {
  return cell.length <= LONGEST_LABEL && SUMMARY.test(cell.replace(/\s+/g, ' '));
}

/** The first cell with a letter in it, if that may name a summary. */
export function summaryLabel(cells: string[]): SummaryLabel | undefined {
  const [label, otherText] = cells.filter(hasLetter);
  if (label === undefined || label.length > LONGEST_LABEL) return undefined;
  if (!namesSummary(label) && !WORD_ALONE.test(label)) return undefined;
  const isSurname = otherText !== undefined && /^(sum|mean)$/i.test(label);
  return {
    text: label,
    statistics: STATISTICS.filter((statistic) =>
      new RegExp(`(^|\\s)(${WORDS[statistic]})(?![a-z])`, 'i').test(label),
    ),
    isCertain: namesSummary(label) && label === cells.find(Boolean) && !isSurname,
  };
}

export function hasLetter(cell: string): boolean {
  return /\p{L}/u.test(cell);
}
