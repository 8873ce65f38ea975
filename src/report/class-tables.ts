// The classification report. Its averages are the gate's, over the classes of the truth.
import { equally, meanRates } from '../metrics/ratios.js';
import type { ClassRates, Rates, Result } from '../model/result.js';
import { counted, quote, whole } from '../text/prose.js';
import { paragraph, type Block } from './document.js';
import { comparedScores, withChange, type ClassResult } from './wording.js';

type AnyScores = NonNullable<Result['baseline']>;

export function trueClasses(result: ClassResult): ClassRates[] {
  return comparedScores(result).candidate.classes.filter(({ support }) => support > 0);
}

/** scikit-learn's also covers answers that are no class. */
function macroOf({ classes, macro }: AnyScores): Rates {
  return classes.every(({ support }) => support > 0) ? macro : meanRates(classes, equally);
}

function classTable(result: ClassResult, classes: ClassRates[]): Block {
  const { baseline, candidate } = comparedScores(result);
  const before = new Map(baseline?.classes.filter(({ support }) => support > 0).map((item) => [item.label, item]));
  const row = (title: string, now: Rates, was: Rates | undefined, support: number): string[] => [
    title,
    ...(['f1', 'precision', 'recall'] as const).map((name) => withChange(now[name], was?.[name])),
    whole(support),
  ];
  const others = candidate.classes.filter(({ support }) => support === 0);
  const otherAnswers =
    others.length === 1 ? `${quote(others[0]!.label)}, no class` : `${counted(others.length, 'answer')} of no class`;
  const support = candidate.classes.reduce((sum, item) => sum + item.support, 0);
  return {
    kind: 'table',
    title: 'Classification report',
    head: ['Class', 'F1', 'Precision', 'Recall', 'Support'],
    rows: [
      ...classes.map((item) => row(quote(item.label), item, before.get(item.label), item.support)),
      ...(others.length > 0 ? [[otherAnswers, '', '', '', '0']] : []),
      row('Macro average', macroOf(candidate), baseline ? macroOf(baseline) : undefined, support),
      row('Weighted average', candidate.weighted, baseline?.weighted, support),
    ],
    // Values with changes beside them line up on the left.
    leftColumns: baseline ? 4 : 1,
    closingRows: others.length > 0 ? 3 : 2,
    keyRow: classes.findIndex(({ label }) => label === result.positiveClass),
  };
}

/** The classes that failed gates name, then those whose F1 fell most, then the weakest. */
export function byConcern(result: ClassResult): (ClassRates & { fall: number })[] {
  const before = new Map(
    comparedScores(result).baseline?.classes.map(({ label, f1, support }) => [label, support > 0 ? f1 : undefined]),
  );
  const named = new Set([
    result.positiveClass,
    ...result.gates.flatMap(({ passed, checks }) => (passed ? [] : checks.map(({ label }) => label))),
  ]);
  return trueClasses(result)
    .map((item) => ({ ...item, fall: (before.get(item.label) ?? item.f1) - item.f1 }))
    .sort((a, b) => Number(named.has(b.label)) - Number(named.has(a.label)) || b.fall - a.fall || a.f1 - b.f1);
}

/** At most `most` classes: all in their order, or else those of most concern. */
export function classReport(result: ClassResult, most: number): Block[] {
  const classes = trueClasses(result);
  if (classes.length <= most) return [classTable(result, classes)];
  const choice = result.baseline ? 'those that fell most' : 'the weakest';
  return [
    ...paragraph(`${whole(most)} of ${whole(classes.length)} classes, ${choice} first:`),
    classTable(result, byConcern(result).slice(0, most)),
  ];
}
