// A scikit-learn or Rasa classification report: rates for each class, but no counts.
import type { ClassRates, ReportedScores } from '../model/result.js';
import { bySupport, equally, meanRates } from './ratios.js';

export interface ClassificationReport {
  kind: 'report';
  classes: ClassRates[];
  /** How far rounding may have moved a rate. */
  slack: number;
}

export function reportedScores(classes: ClassRates[], positive: ClassRates | undefined): ReportedScores {
  const weighted = meanRates(classes, bySupport);
  return {
    rows: classes.reduce((sum, { support }) => sum + support, 0),
    accuracy: weighted.recall,
    balancedAccuracy: meanRates(classes, equally).recall,
    mcc: null,
    missing: null,
    positive: positive ? { precision: positive.precision, recall: positive.recall, f1: positive.f1 } : null,
    classes,
    macro: meanRates(classes, () => 1),
    weighted,
    confusion: null,
    mistakes: [],
    ranking: null,
  };
}
