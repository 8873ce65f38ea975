// One classification report for several repeats: every number is the mean of theirs.
import type { CountedScores, Scores } from '../model/result.js';

/** Numbers are averaged, and objects field by field. Anything else is the first's. */
function meanOf<Value>(values: Value[]): Value {
  const [first] = values as [Value];
  if (typeof first === 'number')
    return (
      values.every((value) => value === first) ? first : (values as number[]).reduce((a, b) => a + b) / values.length
    ) as Value;
  if (typeof first !== 'object' || Array.isArray(first)) return first;
  if (values.some((value) => (value ?? null) === null)) return null as Value;
  return Object.fromEntries(
    Object.keys(first!).map((key) => [key, meanOf(values.map((value) => value[key as keyof Value]))]),
  ) as Value;
}

/** `pooled` is the report of all their rows together, which lists every class and mistake that any has. */
export function meanScores(repeats: CountedScores[], pooled: CountedScores): CountedScores {
  const mean = meanOf(repeats);
  const byLabel = repeats.map(({ classes }) => new Map(classes.map((item) => [item.label, item])));
  const classes = pooled.classes.map(({ label }) =>
    meanOf(byLabel.map((found) => found.get(label) ?? { label, precision: 0, recall: 0, f1: 0, support: 0 })),
  );
  const share = (rows: number): number => rows / repeats.length;
  const confusion = pooled.confusion && {
    ...pooled.confusion,
    counts: pooled.confusion.counts.map((row) => row.map(share)),
  };
  return {
    ...mean,
    classes,
    confusion,
    mistakes: pooled.mistakes.map((item) => ({ ...item, rows: share(item.rows) })),
    // Each repeat has thresholds and bins of its own.
    ranking: mean.ranking && { ...mean.ranking, curve: [], cutOff: undefined },
    calibration: mean.calibration && { ...mean.calibration, bins: [] },
  } as Scores;
}
