// Which labels accept which failures.
import type { Label } from './ci.js';

const TEST_SET_LABEL = 'accept-test-set';
const LONGEST_LABEL = 50;

export interface Failure {
  name: string;
  /** The setting `accept-label`. */
  acceptLabel: string;
  isOnlyTestSet: boolean;
}

function fold(label: string): string {
  return label.toLowerCase().replace(/: /g, ':');
}

/** Whether a label could accept any failure of any model. */
export function isAcceptLabel(label: string, acceptLabel: string): boolean {
  return [acceptLabel, TEST_SET_LABEL].some((start) => `${fold(label)}:`.startsWith(`${fold(start)}:`));
}

export function accepts({ name: label }: Pick<Label, 'name'>, { name, acceptLabel, isOnlyTestSet }: Failure): boolean {
  const starts = isOnlyTestSet ? [acceptLabel, TEST_SET_LABEL] : [acceptLabel];
  return starts.some((start) => [start, `${start}:${name}`].map(fold).includes(fold(label)));
}

/** The narrowest label that accepts the failure. */
export function labelFor({ name, acceptLabel, isOnlyTestSet }: Failure): string {
  const start = isOnlyTestSet ? TEST_SET_LABEL : acceptLabel;
  return name === 'model' || `${start}:${name}`.length > LONGEST_LABEL ? start : `${start}:${name}`;
}
