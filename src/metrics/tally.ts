import { gather } from '../columns/typed-arrays.js';
import type { Outcomes } from '../model/result.js';
import { ENOUGH_ROWS, NO_ANSWER, type Answers } from '../model/run.js';

/** For each class code: its rows, the times it was predicted, and the times that was right. */
export interface Tally {
  rows: number;
  support: Float64Array;
  predicted: Float64Array;
  hits: Float64Array;
}

export function emptyTally(labelCount: number): Tally {
  const zeros = (): Float64Array => new Float64Array(labelCount);
  return { rows: 0, support: zeros(), predicted: zeros(), hits: zeros() };
}

/** Counts into `tally`, replacing what it held. */
export function retally(tally: Tally, { truth, predicted, weights }: Answers): Tally {
  const [support, answered, hits] = [tally.support.fill(0), tally.predicted.fill(0), tally.hits.fill(0)];
  let rows = 0;
  for (let row = 0; row < truth.length; row++) {
    const weight = weights ? weights[row]! : 1;
    rows += weight;
    support[truth[row]!]! += weight;
    answered[predicted[row]!]! += weight;
    if (truth[row] === predicted[row]) hits[truth[row]!]! += weight;
  }
  tally.rows = rows;
  return tally;
}

export function tallyOf(answers: Answers, labelCount: number): Tally {
  return retally(emptyTally(labelCount), answers);
}

export function outcomesOf({ rows, support, predicted, hits }: Tally, code: number): Outcomes {
  const tp = hits[code]!;
  const fp = predicted[code]! - tp;
  const fn = support[code]! - tp;
  return { tp, fp, fn, tn: rows - tp - fp - fn };
}

export function pickAnswers({ truth, predicted, weights }: Answers, rows: Uint32Array | null): Answers {
  return { truth: gather(truth, rows), predicted: gather(predicted, rows), weights: weights && gather(weights, rows) };
}

/** A rare answer that is no class may quote the row it was given for, so it loses its text. */
export function maskRareAnswers(labels: string[], tally: Tally): string[] {
  let masked = 0;
  return labels.map((label, code) =>
    code !== NO_ANSWER && !tally.support[code] && (tally.predicted[code] ?? 0) < ENOUGH_ROWS
      ? `(other answer ${++masked})`
      : label,
  );
}
