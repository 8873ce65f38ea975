// A baseline that is only a classification report.
import { sumOf } from '../../columns/typed-arrays.js';
import { reportedScores, type ClassificationReport } from '../../metrics/reported.js';
import type { Run } from '../../model/run.js';
import type { Settings } from '../../settings/parse.js';
import { alignLabels } from '../align.js';
import type { BaselineSide } from './index.js';
import type { Side } from './side.js';

export function reportSide(given: ClassificationReport, run: Run, settings: Settings): BaselineSide {
  const alignment = alignLabels(
    run,
    given.classes.map(({ label }) => label),
    given.classes.map(({ support }) => support),
    settings,
  );
  const { labels, fromBaseline, baselineSizes: sizes } = alignment;
  // The candidate's spellings, so that a report can set the two side by side.
  const classes = given.classes.map((item, at) => ({ ...item, label: labels[fromBaseline[at]!]! }));
  const byCode = new Map(classes.flatMap((item, at) => (item.support > 0 ? [[fromBaseline[at]!, item]] : [])));
  const report = { ...given, classAt: (code: number) => byCode.get(code) };
  const own: Side = {
    rows: sumOf(sizes),
    sizes,
    measure: (metric, code) => metric.measure({ report }, code),
    sample: null,
    slices: () => null,
    describe: () => reportedScores(classes, byCode.get(run.positive ?? -1)),
  };
  return { alignment, own, match: { paired: false, cause: 'summary' } };
}
