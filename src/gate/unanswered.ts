import type { SideBySide } from '../compare/side-by-side.js';
import { pathsFor } from '../metrics/figures.js';
import type { Metric } from '../metrics/metric.js';
import { BUILT_IN } from '../settings/rule.js';
import { quote, quoteAll } from '../text/prose.js';

/** Why the candidate has no value for a metric. It finishes the sentence "The rule …" of an error. */
export function whyUnanswered(metric: Metric, { run }: SideBySide): string {
  const { answers, figures, notes } = run;
  if (metric.needs !== 'figures' && answers.kind !== 'figures') {
    if (answers.kind === 'report')
      return 'needs more than a classification report holds. Pass the predictions themselves.';
    if (metric.needs === 'counts')
      return 'cannot be judged: multi-label data does not define this metric. Use `micro-f1` or `macro-f1`.';
    if (metric.better === 'lower')
      return `needs a probability from 0 to 1 for every row: of \`positive-class\`, or of every class. Write one, or set \`score-column\`. ${notes.join(' ')}`;
    return `needs a score for every row. Write one, or set \`score-column\`. ${notes.join(' ')}`;
  }
  const paths = pathsFor(metric, figures);
  if (paths.length > 1) return `fits ${quoteAll(paths)} alike. Name one of them in full.`;
  if (paths.length === 1)
    return `cannot be judged, because ${quote(paths[0]!)} is not a finite number. Check the step that writes it.`;
  const missing = `is about ${quote(metric.name)}, but there is no such figure`;
  return figures.size > 0
    ? `${missing}. The figures are ${quoteAll([...figures.keys()], 30)}.`
    : `${missing} or metric. Set \`metrics-file\`, or check the spelling. ${BUILT_IN}.`;
}
