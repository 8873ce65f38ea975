import { quote } from '../text/prose.js';
import type { ModelSummary } from '../model/result.js';
import { NO_ANSWER } from '../model/rows.js';
import { accuracy } from './overall.js';
import type { Metric } from './metric.js';
import { ratesOf } from './ratios.js';
import { outcomesOf, type Tally } from './tally.js';

function summarise(name: string, tally: Tally, metric: Metric, positive: number | null): ModelSummary {
  return {
    name,
    value: metric.ofTally!(tally, positive ?? NO_ANSWER),
    accuracy: accuracy.ofTally(tally, NO_ANSWER),
    positive: positive === null ? null : ratesOf(outcomesOf(tally, positive)),
  };
}

/** What models that ignore their input would score on this truth. The random one gets its expected counts. */
export function trivialModels(tally: Tally, labels: string[], metric: Metric, positive: number | null): ModelSummary[] {
  if (!metric.ofTally || tally.sets) return [];
  const { total, support } = tally;
  const guessing = (name: string, share: (code: number) => number): ModelSummary => {
    const predicted = support.map((_, code) => total * share(code));
    const hits = support.map((size, code) => size * share(code));
    return summarise(name, { total, support, predicted, hits, isWhole: false }, metric, positive);
  };
  const majority = support.indexOf(Math.max(...support));
  return [
    ...[...new Set([majority, positive ?? majority])].map((answer) =>
      guessing(`always answering ${quote(labels[answer]!)}`, (code) => Number(code === answer)),
    ),
    guessing('guessing at the class rates', (code) => support[code]! / total),
  ];
}
