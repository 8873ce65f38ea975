import { quote } from '../text/prose.js';
import type { ModelSummary } from '../model/result.js';
import { NO_ANSWER } from '../model/run.js';
import { countMetricNamed, ratesOf, type CountMetric } from './definitions.js';
import { outcomesOf, type Tally } from './tally.js';

export function summarise(name: string, tally: Tally, metric: CountMetric, positive: number | null): ModelSummary {
  return {
    name,
    value: metric.value(tally, positive ?? NO_ANSWER),
    accuracy: countMetricNamed('accuracy').value(tally, NO_ANSWER),
    positive: positive === null ? null : ratesOf(outcomesOf(tally, positive)),
  };
}

/** What models that ignore their input would score on this truth. The random one gets its expected counts. */
export function trivialModels(
  tally: Tally,
  labels: string[],
  metric: CountMetric,
  positive: number | null,
): ModelSummary[] {
  const { rows, support } = tally;
  const guessing = (name: string, share: (code: number) => number): ModelSummary => {
    const predicted = support.map((_, code) => rows * share(code));
    const hits = support.map((size, code) => size * share(code));
    return summarise(name, { rows, support, predicted, hits }, metric, positive);
  };
  const majority = support.indexOf(Math.max(...support));
  return [
    ...[...new Set([majority, positive ?? majority])].map((answer) =>
      guessing(`always answering ${quote(labels[answer]!)}`, (code) => Number(code === answer)),
    ),
    guessing('guessing at the class rates', (code) => support[code]! / rows),
  ];
}
