// A baseline that is only a scikit-learn or Rasa classification report.
import type { ClassRates, ReportedScores } from '../model/result.js';
import { countMetricNamed, type CountMetric } from './definitions.js';
import { meanRates } from './scores.js';

export interface Reported {
  kind: 'report';
  classes: ClassRates[];
  /** How far rounding may have moved a rate. */
  slack: number;
}

/** Null for a metric that needs counts. `item` is the class, for a metric of one class. */
export function reportedValue({ classes }: Reported, metric: CountMetric, item?: ClassRates): number | null {
  const { mean } = metric;
  if (!mean?.rate) return null;
  if (metric.covers === 'class') return item?.[mean.rate] ?? null;
  return meanRates(classes, ({ support }) => mean.weight(support))[mean.rate];
}

export function reportedScores(report: Reported, positive: ClassRates | undefined): ReportedScores {
  const { classes } = report;
  return {
    rows: classes.reduce((sum, { support }) => sum + support, 0),
    accuracy: reportedValue(report, countMetricNamed('accuracy'))!,
    balancedAccuracy: reportedValue(report, countMetricNamed('balanced-accuracy'))!,
    mcc: null,
    missing: null,
    positive: positive ? { precision: positive.precision, recall: positive.recall, f1: positive.f1 } : null,
    classes,
    macro: meanRates(classes, () => 1),
    weighted: meanRates(classes, ({ support }) => support),
    confusion: null,
    mistakes: [],
    ranking: null,
  };
}
