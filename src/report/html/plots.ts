import { scaleLinear } from 'd3-scale';
import { line } from 'd3-shape';
import { whole } from '../../text/prose.js';
import type { Ranking } from '../../model/result.js';
import type { Chart } from '../document.js';
import { escapeHtml } from '../escape.js';
import { comparedScores, pairedBaseline, rankingBefore, rate, thresholdOf, type ClassResult } from '../wording.js';
import { ratesAt } from '../score-sections.js';

const [WIDTH, LEFT, RIGHT, TOP, BOTTOM] = [420, 52, 14, 12, 44];

type Scale = ReturnType<typeof scaleLinear<number>>;

function plot(height: number, [xTitle, yTitle]: [string, string], y: Scale, marks: string[]): string {
  const rules = y
    .ticks(5)
    .map(
      (tick) =>
        `<line class="grid" x1="${LEFT}" x2="${WIDTH - RIGHT}" y1="${y(tick)}" y2="${y(tick)}"/><text x="${LEFT - 6}" y="${y(tick) + 4}" text-anchor="end">${y.tickFormat(5)(tick)}</text>`,
    );
  return `<svg viewBox="0 0 ${WIDTH} ${height}" role="img" aria-label="${escapeHtml(`${yTitle} against ${xTitle}`)}">${rules.join('')}${marks.join('')}
<text x="${(LEFT + WIDTH - RIGHT) / 2}" y="${height - 6}" text-anchor="middle">${escapeHtml(xTitle)}</text>
<text transform="rotate(-90)" x="${-(height - BOTTOM + TOP) / 2}" y="12" text-anchor="middle">${escapeHtml(yTitle)}</text></svg>`;
}

function path(kind: string, points: [number, number][]): string {
  return `<path class="curve ${kind}" d="${line().digits(1)(points) ?? ''}"/>`;
}

export function historyPlot({ title, points }: Chart): string {
  const values = points.map(({ value }) => value);
  const across = scaleLinear([0, values.length - 1], [LEFT + 10, WIDTH - RIGHT]);
  const up = scaleLinear([Math.min(...values) - 0.01, Math.max(...values) + 0.01], [200 - BOTTOM, TOP]).nice();
  const dots = points.map(
    ({ commit, value }, at) =>
      `<circle r="5" cx="${across(at)}" cy="${up(value)}"><title>${escapeHtml(commit)}: ${rate(value)}</title></circle>`,
  );
  return `<figure>${plot(200, ['Recorded commits, then this run', title], up, [
    path(
      '',
      values.map((value, at) => [across(at), up(value)]),
    ),
    ...dots,
  ])}</figure>`;
}

const READOUTS = {
  tp: 'Found (TP)',
  fn: 'Missed (FN)',
  fp: 'False alarms (FP)',
  tn: 'Rightly left (TN)',
  precision: 'Precision',
  recall: 'Recall',
  f1: 'F1',
};

const SQUARE = 320;
const x = scaleLinear([0, 1], [LEFT, WIDTH - RIGHT]);
const y = scaleLinear([0, 1], [SQUARE - BOTTOM, TOP]);

/** A plot of two shares. */
function squarePlot(titles: [string, string], marks: string[]): string {
  const ticks = x
    .ticks(5)
    .map((tick) => `<text x="${x(tick)}" y="${SQUARE - BOTTOM + 18}" text-anchor="middle">${tick.toFixed(1)}</text>`);
  return plot(SQUARE, titles, y, [...ticks, ...marks]);
}

export function calibrationPlot(result: ClassResult): string {
  const before = pairedBaseline(result)?.calibration?.bins ?? [];
  const now = comparedScores(result).candidate.calibration!.bins;
  const points = (bins: typeof now): [number, number][] => bins.map(({ score, rate: share }) => [x(score), y(share)]);
  const dots = now.map(
    ({ rows, score, rate: share }) =>
      `<circle r="5" cx="${x(score)}" cy="${y(share)}"><title>${whole(rows)} rows: ${rate(share)} at ${rate(score)}</title></circle>`,
  );
  const marks = [
    `<line class="grid" x1="${x(0)}" y1="${y(0)}" x2="${x(1)}" y2="${y(1)}"/>`,
    path('before', points(before)),
    path('', points(now)),
    ...dots,
  ];
  return `<figure>${squarePlot(['Mean score', 'Share that is positive'], marks)}
<figcaption>Each dot is a tenth of the range of scores. Honest probabilities lie on the diagonal.${before.length > 0 ? ' Dashed: the baseline.' : ''}</figcaption></figure>`;
}

export function thresholdExplorer(result: ClassResult): string {
  const { candidate } = comparedScores(result);
  const before = rankingBefore(result);
  const ranking = (candidate.ranking ?? result.candidate.ranking)!;
  const curve = (kind: string, of: Ranking): string =>
    path(
      kind,
      of.curve
        .filter(({ tp, fp }) => tp + fp > 0)
        .map((point) => ratesAt(of, point))
        .map(({ recall, precision }) => [x(recall), y(precision)]),
    );
  const rates = ranking.curve.map((point) => ratesAt(ranking, point));
  const stops = ranking.curve.map(({ threshold, tp, fp }, at) => {
    const { precision, recall, f1 } = rates[at]!;
    const counts = {
      tp: whole(tp),
      fp: whole(fp),
      fn: whole(ranking.positives - tp),
      tn: whole(ranking.negatives - fp),
    };
    return {
      threshold: thresholdOf(threshold),
      ...counts,
      precision: rate(precision),
      recall: rate(recall),
      f1: rate(f1),
      cx: x(recall).toFixed(1),
      cy: y(precision).toFixed(1),
    };
  });
  const now = candidate.confusion && candidate.positive;
  // Start where the model is, or as near to it and to 0.5 as a stop gets.
  const distance = ({ tp, fp, threshold }: Ranking['curve'][number]): number =>
    Math.abs(tp - (now?.tp ?? 0)) + Math.abs(fp - (now?.fp ?? 0)) + Math.min(0.9, Math.abs(threshold - 0.5));
  const start = ranking.curve.reduce(
    (best, point, at) => (distance(point) < distance(ranking.curve[best]!) ? at : best),
    0,
  );
  const first = stops[start]!;
  const marks = [
    ...(before ? [curve('before', before)] : []),
    curve('', ranking),
    `<circle class="marker" r="7" cx="${first.cx}" cy="${first.cy}"/>`,
  ];
  const readouts = Object.entries(READOUTS).map(
    ([id, title]) =>
      `<dt>${title}</dt><dd><output name="${id}" aria-live="off">${first[id as keyof typeof READOUTS]}</output></dd>`,
  );
  return `<div class="explorer"><figure>${squarePlot(['Recall', 'Precision'], marks)}
<figcaption>Solid: this run.${before ? ' Dashed: the baseline.' : ''}</figcaption></figure>
<div><p>Predict positive at a score of at least <b><output name="threshold">${first.threshold}</output></b></p>
<input aria-label="Threshold" type="range" autocomplete="off" min="0" max="${stops.length - 1}" value="${start}" aria-valuetext="${first.threshold}" data-stops='${JSON.stringify(stops)}'>
<dl>${readouts.join('')}</dl></div></div>`;
}
