import type { ClassRates, Rates, ReportedScores } from '../model/result.js';
import type { ClassificationReport } from '../model/summary.js';
import { bySupport, equally, meanRates, reportedMean } from './ratios.js';

export function reportedScores(report: ClassificationReport, positive: ClassRates | undefined): ReportedScores {
  const { classes, decimals, averages } = report;
  const printed = (average: 'macro' | 'weighted'): Rates | undefined =>
    decimals === null ? undefined : averages[average];
  return {
    rows: classes.reduce((sum, { support }) => sum + support, 0),
    accuracy: reportedMean(report, 'recall', bySupport),
    balancedAccuracy: reportedMean(report, 'recall', equally),
    mcc: null,
    missing: null,
    positive: positive ? { precision: positive.precision, recall: positive.recall, f1: positive.f1 } : null,
    classes,
    macro: printed('macro') ?? meanRates(classes, () => 1),
    weighted: printed('weighted') ?? meanRates(classes, bySupport),
    confusion: null,
    mistakes: [],
    ranking: null,
    calibration: null,
  };
}
