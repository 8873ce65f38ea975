// Synthetic classifiers whose true F1 is known, and the files that they would write.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import useScratchFolder from '../../__tests__/support/scratch.js';

const POSITIVE_SHARE = 0.1;
/** On this share of rows, all models have the same luck. */
const AGREEMENT = 0.7;

export const GOOD = { recall: 0.8, falseAlarms: 0.022 };
export const A_LITTLE_WORSE = { ...GOOD, recall: 0.767 };
export const WORSE = { ...GOOD, recall: 0.719 };

const folder = useScratchFolder();

export function save(name, content) {
  writeFileSync(path.join(folder, name), content);
  return path.join(folder, name);
}

export const saveCsv = (name, header, lines) => save(`${name}.csv`, `${header}\n${lines.join('\n')}\n`);
export const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

export function trueF1({ recall, falseAlarms }) {
  const tp = POSITIVE_SHARE * recall;
  return (2 * tp) / (POSITIVE_SHARE + tp + (1 - POSITIVE_SHARE) * falseAlarms);
}

export function drawRow(random) {
  return { truth: Number(random() < POSITIVE_SHARE), luck: random() < AGREEMENT ? random() : undefined };
}

export function predict({ recall, falseAlarms }, { truth, luck }, random) {
  return Number((luck ?? random()) < (truth ? recall : falseAlarms));
}

// Each of the following draws a new test set, and returns one file for each model.

export function plainRows(size) {
  return (models, random) => {
    const rows = times(size, () => {
      const row = drawRow(random);
      return models.map((model) => `${row.truth},${predict(model, row, random)}`);
    });
    return models.map((_, at) =>
      saveCsv(
        at,
        'y_true,y_pred',
        rows.map((lines) => lines[at]),
      ),
    );
  };
}

/** `weightsFrom` is a distribution of d3-random. Weights are independent of the errors, so the true F1 stays the same. */
export function weightedRows(size, weightsFrom) {
  return (models, random) => {
    const weigh = weightsFrom(random);
    const rows = times(size, () => ({ ...drawRow(random), weight: weigh().toPrecision(4) }));
    const linesOf = (model) => rows.map((row) => `${row.truth},${predict(model, row, random)},${row.weight}`);
    return models.map((model, at) => saveCsv(at, 'y_true,y_pred,sample_weight', linesOf(model)));
  };
}

/** The labels of a row are hard or easy together, so an interval that took them for separate rows would be too narrow. */
export function labelSets(size, labels) {
  return (models, random) => {
    const rows = times(size, () => ({ truths: labels.map(() => drawRow(random).truth), luck: drawRow(random).luck }));
    const join = (flags) => labels.filter((_, at) => flags[at]).join('|');
    const linesOf = (model) =>
      rows.map(({ truths, luck = random() }, id) => {
        const predicted = truths.map((truth) => predict(model, { truth, luck }));
        return `${id},${join(truths)},${join(predicted)}`;
      });
    return models.map((model, at) => saveCsv(at, 'id,y_true,y_pred', linesOf(model)));
  };
}

/** On the share `quirks` of the rows where models differ, a model has the same luck with every seed. */
export function repeatedRuns(size, seeds, quirks = 0) {
  return (models, random) => {
    const rows = times(size, () => drawRow(random));
    return models.map((model, at) => {
      const own = rows.map(({ truth, luck }) => ({ truth, luck: luck ?? (random() < quirks ? random() : undefined) }));
      const lines = times(seeds[at], (seed) => own.map((row) => `${seed},${row.truth},${predict(model, row, random)}`));
      return saveCsv(at, 'seed,y_true,y_pred', lines.flat());
    });
  };
}
