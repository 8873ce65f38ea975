// Several runs of one model as one side, whose every metric is the mean of theirs.
import { sumOf } from '../../columns/typed-arrays.js';
import { groupRows } from '../../metrics/confusion.js';
import { plus, times } from '../../metrics/fraction.js';
import { meanScores } from '../../metrics/mean-scores.js';
import type { Measure } from '../../metrics/metric.js';
import { pooled } from '../../metrics/pooling.js';
import { NO_SCORES } from '../../metrics/score-totals.js';
import { scoresOf } from '../../metrics/scores.js';
import { maskRareAnswers } from '../../metrics/tally.js';
import type { CountedScores } from '../../model/result.js';
import type { Classes, Side } from './side.js';

function meanMeasure(measures: Measure[]): Measure {
  const { length } = measures;
  return {
    ...measures[0]!,
    value: sumOf(measures.map(({ value }) => value)) / length,
    exact: () => times(measures.map(({ exact }) => exact()).reduce(plus), [1n, BigInt(length)]),
    slack: Math.max(...measures.map(({ slack }) => slack)),
  };
}

function describe(parts: Side[], classes: Classes, rowDetails: boolean): CountedScores {
  const confusions = parts.flatMap((part) => part.confusions());
  // One row can give a rare answer in every repeat, so each is masked as the first repeat has it.
  const labels = rowDetails ? classes.labels : maskRareAnswers(classes.labels, confusions[0]!);
  const all = pooled(confusions, [...labels.keys()]);
  const { columns, counts } = groupRows([all.truth, all.predicted], all.counts, labels.length);
  const merged = { ...all, truth: columns[0]!, predicted: columns[1]!, counts, weights: null };
  const positive = classes.positive !== null && parts[0]!.sizes[classes.positive]! > 0 ? classes.positive : null;
  const each = parts.map((part, at) => {
    const { ranking, calibration } = part.describe(rowDetails)!;
    return scoresOf(confusions[at]!, labels, positive, { ...NO_SCORES, ranking, calibration });
  });
  return meanScores(each, scoresOf(merged, labels, positive, NO_SCORES));
}

/** One part is returned as it is. */
export function repeatedSide(parts: Side[], classes: Classes): Side {
  const [first] = parts as [Side];
  if (parts.length === 1) return first;
  return {
    ...first,
    parts,
    repeats: parts.flatMap(({ repeats }) => repeats),
    confusions: () => parts.flatMap((part) => part.confusions()),
    measure(metric, code) {
      const measures = parts.map((part) => part.measure(metric, code));
      return measures.every((measure) => measure !== null) ? meanMeasure(measures) : null;
    },
    slices(column) {
      const each = parts.map((part) => part.slices(column));
      if (!each.every((slices) => slices !== null)) return null;
      const at = (code: number): Side | null => {
        const sides = each.map((slices) => slices.at(code));
        return sides.every((side) => side !== null) ? repeatedSide(sides, classes) : null;
      };
      return { at, gone: each[0]!.gone };
    },
    describe: (rowDetails) => describe(parts, classes, rowDetails),
  };
}
