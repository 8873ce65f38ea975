// Changing the test set must not be a way to hide a drop.
import { sumOf } from '../columns/typed-arrays.js';
import type { Paired } from '../compare/match.js';
import { idsOf } from '../compare/changed-rows.js';
import type { Pair, SideBySide } from '../compare/side-by-side.js';
import type { Classes, Side } from '../compare/sides/side.js';
import { confusionOf } from '../metrics/confusion.js';
import { accuracy } from '../metrics/overall.js';
import { tallyOf, unweighted } from '../metrics/tally.js';
import type { Check } from '../model/result.js';
import { NO_ANSWER, type Confusion } from '../model/rows.js';
import type { Unpaired } from '../model/ruling.js';
import { rulingOn, type GateFunction } from './ruling.js';

type Edit = Omit<Check, 'outcome'>;

const FLOAT32_NOISE = 1e-6;

/** Whether some class gets fewer rows right than before, and today's weights hide most of that. */
function weightsHideLoss({ baseline, candidate }: Pair, classes: Classes): boolean {
  const recalls = ({ repeats }: Side, view: (confusion: Confusion) => Confusion): Float64Array => {
    const tallies = repeats.map((rows) => tallyOf(view(confusionOf(rows, classes)), classes.labels.length));
    const meanHits = (code: number): number => sumOf(tallies.map(({ hits }) => hits[code]!)) / tallies.length;
    return tallies[0]!.support.map((support, code) => (support > 0 ? meanHits(code) / support : 0));
  };
  const [byRows, byWeight] = [unweighted, (confusion: Confusion): Confusion => confusion].map((view) => {
    const now = recalls(candidate, view);
    return recalls(baseline, view).map((before, code) => before - now[code]!);
  });
  return byRows!.some((loss, code) => loss > FLOAT32_NOISE && byWeight![code]! < loss / 2);
}

function pairedEdits(match: Paired, sides: SideBySide, rowDetails: boolean): Edit[] {
  const { run, labels } = sides;
  const { added, removed, rewritten, sameWeights, removedByClass: sizes = [], someRemoved, someRewritten } = match;
  const classes = [...sizes.keys()].filter((code) => sizes[code]! > 0).sort((a, b) => sizes[b]! - sizes[a]!);
  const edits: Edit[] = [
    {
      reason: 'rows-removed',
      count: removed,
      classes: classes.slice(0, 100).map((code) => labels[code]!),
      ...(rowDetails && someRemoved && { rows: someRemoved }),
    },
    {
      reason: 'rows-rewritten',
      count: rewritten,
      ...(rowDetails && someRewritten && { rows: idsOf(run, someRewritten) }),
    },
  ];
  // Adding rows can change every weight, as it does balanced ones.
  const isSuspect = !sameWeights && removed === 0 && (added === 0 || weightsHideLoss(sides.baseline!.pair, sides));
  const reweighted: Edit[] = isSuspect ? [{ reason: 'weights-differ' }] : [];
  return [...edits.filter(({ count }) => count! > 0), ...reweighted];
}

function isFlawless(side: Side): boolean {
  return side.measure(accuracy, NO_ANSWER)?.value === 1;
}

/** Unpaired rows can still show that their weights changed, by each class's share of them. */
function isReweighted({ baseline, candidate }: Pair, classes: Classes): boolean {
  if (![baseline, candidate].every((side) => side.isWeighted && side.repeats.length > 0)) return false;
  const [before, now] = [baseline, candidate].map(({ repeats }) => {
    const { support, total } = tallyOf(confusionOf(repeats[0]!, classes), classes.labels.length);
    return support.subarray(1).map((weight) => weight / total);
  });
  return before!.some((share, at) => Math.abs(share - now![at]!) > FLOAT32_NOISE);
}

function unpairedEdits({ hadIds }: Unpaired, pair: Pair, classes: Classes): Edit[] {
  const { labels } = classes;
  // A weighted report gives sums of weights, and rows give their number.
  const areAlike = !pair.candidate.isWeighted || pair.baseline.repeats.length > 0 === pair.candidate.repeats.length > 0;
  const edits = (areAlike ? labels : []).flatMap((label, code): Edit[] => {
    const [baseline, candidate] = [pair.baseline.sizes[code]!, pair.candidate.sizes[code]!];
    return Math.abs(baseline - candidate) <= Math.min(0.5, 1e-9 * baseline)
      ? []
      : [{ reason: 'class-resized', label, baseline, candidate }];
  });
  if (edits.length === 0 && hadIds) edits.push({ reason: 'ids-differ' });
  if (edits.length === 0 && isReweighted(pair, classes)) edits.push({ reason: 'weights-differ' });
  if (isFlawless(pair.candidate) && !isFlawless(pair.baseline)) edits.unshift({ reason: 'no-errors' });
  return edits;
}

export const testSetGate: GateFunction = (sides, { allowTestSetChange, rowDetails }) => {
  const { baseline } = sides;
  if (!baseline || allowTestSetChange) return [];
  const { match, pair } = baseline;
  // Figures say nothing of their rows.
  if (pair.baseline.rows === 0 || pair.candidate.rows === 0) return [];
  const edits = match.paired ? pairedEdits(match, sides, rowDetails) : unpairedEdits(match, pair, sides);
  return [
    rulingOn(
      'test-set',
      'test set',
      edits.map((edit) => ({ ...edit, outcome: 'failed' })),
    ),
  ];
};
