// Several models side by side, as `f1-gate compare` prints them.
import { counted, quote } from '../text/prose.js';
import type { ModelSummary, Result } from '../model/result.js';
import { bullets, type Document } from './document.js';
import { rate, subjectOf } from './wording.js';
import { modelTable } from './sections.js';

const BAR_LENGTH = 20;

export interface LineUp extends Pick<Result, 'schema' | 'metric' | 'positiveClass' | 'trivial' | 'notes'> {
  rows: number;
  /** Best first. */
  models: (ModelSummary & { scores: Result['candidate'] })[];
}

export function lineUpDocument(lineUp: LineUp): Document {
  const { models, trivial, metric } = lineUp;
  const all = [...models.map((model) => ({ ...model, name: quote(model.name) })), ...trivial];
  const table = modelTable(all, lineUp);
  const bar = (value: number): string =>
    '█'.repeat(Math.round(Math.max(0, value) * BAR_LENGTH)).padEnd(BAR_LENGTH, '░');
  const range = (values: number[]): string => `from ${rate(Math.min(...values))} to ${rate(Math.max(...values))}`;
  const subject = subjectOf(lineUp);
  const spread = `${subject} runs ${range(models.map(({ value }) => value))} across these models, and accuracy ${range(models.map(({ accuracy }) => accuracy))}.`;
  return {
    tone: 'neutral',
    headline: `${all[0]!.name} leads, with ${subject} of ${rate(all[0]!.value)}`,
    blocks: [
      {
        ...table,
        head: table.head.toSpliced(2, 0, ''),
        rows: table.rows.map((row, at) => row.toSpliced(2, 0, bar(all[at]!.value))),
      },
      ...bullets([...(metric === 'accuracy' ? [] : [spread]), ...lineUp.notes]),
    ],
    footer: [`${counted(models.length, 'model')} on the same ${counted(lineUp.rows, 'row')}`],
  };
}
