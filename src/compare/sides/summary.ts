// A side that is only a classification report, or only figures.
import { sumOf } from '../../columns/typed-arrays.js';
import { measureFigure } from '../../metrics/figures.js';
import { reportedScores } from '../../metrics/reported.js';
import { labelFinder } from '../../model/labels.js';
import type { Run } from '../../model/run.js';
import type { ClassificationReport, Figures, Summary } from '../../model/summary.js';
import type { Settings } from '../../settings/parse.js';
import type { SummarySnapshot } from '../../snapshot/snapshot.js';
import { alignLabels } from '../align.js';
import type { BaselineSide } from './index.js';
import type { Classes, Side } from './side.js';

/** A figure is about no class in particular, so it can stand only for the positive one. */
function figuresSide(figures: Figures, { labels, positive }: Classes): Side {
  return {
    rows: 0,
    sizes: new Float64Array(labels.length),
    measure: (metric, code) =>
      metric.covers === 'all' || positive === null || code === positive ? measureFigure(metric, figures) : null,
    repeats: [],
    confusions: () => [],
    isWeighted: false,
    slices: () => null,
    describe: () => null,
  };
}

/** `codes` are the shared codes of its classes. */
function reportSide(
  given: ClassificationReport,
  codes: number[],
  figures: Figures,
  { labels, positive }: Classes,
): Side {
  // The candidate's spellings, so that a report can set the two side by side.
  const classes = given.classes.map((item, at) => ({ ...item, label: labels[codes[at]!]! }));
  const byCode = new Map(classes.flatMap((item, at) => (item.support > 0 ? [[codes[at]!, item]] : [])));
  const sizes = Float64Array.from(labels.keys(), (code) => byCode.get(code)?.support ?? 0);
  const report = { ...given, classes, classAt: (code: number) => byCode.get(code) };
  return {
    rows: sumOf(sizes),
    sizes,
    measure: (metric, code) => metric.measure({ report, figures }, code),
    repeats: [],
    confusions: () => [],
    isWeighted: classes.some(({ support }) => !Number.isInteger(support)),
    slices: () => null,
    describe: () => reportedScores(report, byCode.get(positive ?? -1)),
  };
}

export function summaryCandidate(summary: Summary, figures: Figures, classes: Classes): Side {
  if (summary.kind === 'figures') return figuresSide(figures, classes);
  const find = labelFinder(classes.labels, true);
  return reportSide(
    summary,
    summary.classes.map(({ label }) => find(label)!),
    figures,
    classes,
  );
}

export function summaryBaseline({ summary, figures }: SummarySnapshot, run: Run, settings: Settings): BaselineSide {
  const classes = summary.kind === 'report' ? summary.classes : [];
  const alignment = alignLabels(
    run,
    classes.map(({ label }) => label),
    classes.map(({ support }) => support),
    settings,
  );
  const own =
    summary.kind === 'report'
      ? reportSide(summary, alignment.fromBaseline, figures, alignment)
      : figuresSide(figures, alignment);
  return { alignment, own, match: { paired: false, cause: 'summary' } };
}
