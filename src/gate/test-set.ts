// Changing the test set must not be a way to hide a drop.
import type { Paired } from '../compare/match.js';
import type { Pair } from '../compare/side-by-side.js';
import type { Side } from '../compare/sides/side.js';
import { accuracy } from '../metrics/overall.js';
import type { Check } from '../model/result.js';
import { NO_ANSWER } from '../model/rows.js';
import type { Unpaired } from '../model/ruling.js';
import { rulingOn, type GateFunction } from './ruling.js';

type Edit = Omit<Check, 'outcome'>;

function pairedEdits({ added, removed, rewritten, sameWeights }: Paired): Edit[] {
  const edits: Edit[] = [
    { reason: 'rows-removed', count: removed },
    { reason: 'rows-rewritten', count: rewritten },
  ];
  // Adding rows can change every weight, as it does balanced ones.
  const reweighted: Edit[] = added + removed === 0 && !sameWeights ? [{ reason: 'weights-differ' }] : [];
  return [...edits.filter(({ count }) => count! > 0), ...reweighted];
}

function isFlawless(side: Side): boolean {
  return side.measure(accuracy, NO_ANSWER)?.value === 1;
}

function unpairedEdits({ hadIds }: Unpaired, pair: Pair, labels: string[]): Edit[] {
  // A weighted report gives sums of weights, and rows give their number.
  const areAlike = !pair.candidate.isWeighted || pair.baseline.repeats.length > 0 === pair.candidate.repeats.length > 0;
  const edits = (areAlike ? labels : []).flatMap((label, code): Edit[] => {
    const [baseline, candidate] = [pair.baseline.sizes[code]!, pair.candidate.sizes[code]!];
    return Math.abs(baseline - candidate) <= Math.min(0.5, 1e-9 * baseline)
      ? []
      : [{ reason: 'class-resized', label, baseline, candidate }];
  });
  if (edits.length === 0 && hadIds) edits.push({ reason: 'ids-differ' });
  if (isFlawless(pair.candidate) && !isFlawless(pair.baseline)) edits.unshift({ reason: 'no-errors' });
  return edits;
}

export const testSetGate: GateFunction = ({ baseline, labels }, { allowTestSetChange }) => {
  if (!baseline || allowTestSetChange) return [];
  const { match, pair } = baseline;
  // Figures say nothing of their rows.
  if (pair.baseline.rows === 0 || pair.candidate.rows === 0) return [];
  const edits = match.paired ? pairedEdits(match) : unpairedEdits(match, pair, labels);
  return [
    rulingOn(
      'test-set',
      'test set',
      edits.map((edit) => ({ ...edit, outcome: 'failed' })),
    ),
  ];
};
