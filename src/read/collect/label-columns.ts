// Finds the column of each of `label-columns`, for the truth and for the predictions.
import type { Settings } from '../../settings/parse.js';
import { quote } from '../../text/prose.js';
import { columnError, findColumn, type Header } from './header.js';
import type { Holds } from './plan.js';

/** Positions in the order of the setting. Either is empty if the file holds that side in another way. */
export interface LabelColumns {
  truth: number[];
  predicted: number[];
}

export function labelColumnNames({ labelColumns }: Settings): string[] {
  return labelColumns.flatMap((label) => [label, `${label}_true`, `${label}_pred`]);
}

function withSuffix(header: Header, labels: string[], suffix: string): number[] | undefined {
  const found = labels.map((label) => findColumn(header, 'label-columns', label + suffix));
  if (found.every((position) => position === undefined)) return undefined;
  const lacking = labels[found.indexOf(undefined)];
  if (lacking !== undefined)
    throw columnError(header, `\`label-columns\` names ${quote(lacking)}, but there is no ${quote(lacking + suffix)}.`);
  if (new Set(found).size < found.length) throw columnError(header, '`label-columns` names one column twice.');
  return found as number[];
}

export function planLabelColumns(header: Header, { labelColumns }: Settings, holds: Holds): LabelColumns {
  const named = (suffix: string): number[] | undefined => withSuffix(header, labelColumns, suffix);
  if (holds === 'truth') return { truth: named('_true') ?? named('') ?? [], predicted: [] };
  const predicted = named('_pred');
  if (holds === 'predictions') return { truth: [], predicted: predicted ?? named('') ?? [] };
  // A column under the label's own name is whichever side has none with a suffix.
  return { truth: named('_true') ?? (predicted && named('')) ?? [], predicted: predicted ?? named('') ?? [] };
}
