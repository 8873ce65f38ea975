// Runs with weights, repeats and label sets.
import { randomLcg } from 'd3-random';

export function jsonl(rows) {
  return rows.map((row) => `${JSON.stringify(row)}\n`).join('');
}

const LABELS = ['sick', 'well', 'other'];

/** Every combination of the three, by name. */
export const KINDS = [1, 2, 3, 4, 5, 6, 7].map((bits) => {
  const kind = { weights: Boolean(bits & 1), repeats: Boolean(bits & 2), sets: Boolean(bits & 4) };
  return [
    Object.keys(kind)
      .filter((name) => kind[name])
      .join(' and '),
    kind,
  ];
});

/** One model's rows. The test set depends on `testSet` alone, and the answers on `model` too. */
export function modelRows(
  { weights = false, repeats = false, sets = false },
  { skill, model = 1, testSet = 1, size = 90 },
) {
  const [ofTruth, ofModel] = [randomLcg(testSet), randomLcg(1000 * testSet + model)];
  const draw = (random) => (sets ? LABELS.filter(() => random() < 0.45) : LABELS[Math.floor(3 * random())]);
  const rows = Array.from({ length: size }, (_, at) => ({
    id: `r${at}`,
    y_true: draw(ofTruth),
    region: at % 2 ? 'north' : 'south',
    golden: at % 15 === 0,
    ...(weights && { sample_weight: Math.round(9000 * ofTruth()) / 1000 }),
  }));
  return (repeats ? [1, 2, 3] : [undefined]).flatMap((seed) =>
    rows.map((row) => ({
      ...row,
      seed,
      y_pred: ofModel() < skill ? row.y_true : draw(ofModel),
      prob_sick: Math.round(20 * (0.4 * skill * row.y_true.includes('sick') + 0.6 * ofModel())) / 20,
    })),
  );
}

/** Sums of floats depend on their order in the last digits. */
export function rounded(data) {
  return JSON.parse(JSON.stringify(data, (_, value) => (typeof value === 'number' ? Number(value.toFixed(9)) : value)));
}
