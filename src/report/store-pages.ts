// The README and the badges of the baseline branch.
import { makeBadge } from 'badge-maker';
import { findMetric } from '../metrics/definitions.js';
import type { LatestFigure } from '../model/latest-figure.js';
import { bare, quote } from '../text/prose.js';
import { arrow, rate, subjectOf, underName } from './wording.js';
import { tableCell } from './markdown.js';

const BARS = '▁▂▃▄▅▆▇█';

/** Another name may have been recorded by a release that knows more metrics. */
function titleOf(figure: LatestFigure): string {
  return findMetric(figure.metric) ? subjectOf(figure) : quote(figure.metric);
}

function badgeOf(figure: LatestFigure): string {
  const label = bare(underName(figure.name, titleOf(figure)));
  return makeBadge({ label, message: rate(figure.value), color: 'blue' });
}

function sparkline(values: number[]): string {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return values
    .map((value) => BARS[Math.round((high > low ? (value - low) / (high - low) : 0.5) * (BARS.length - 1))])
    .join('');
}

function storeReadme(figures: LatestFigure[]): string {
  const rows = figures.map((figure) => {
    const { name, badge, value, trend, commit, date } = figure;
    const cells = [
      quote(name),
      titleOf(figure),
      rate(value),
      arrow(value - (trend.at(-2) ?? value)),
      sparkline(trend),
      quote(commit.slice(0, 7)),
      date.slice(0, 10),
    ];
    return `| ${cells.map(tableCell).join(' | ')} | ![badge](${badge}) |`;
  });
  return [
    '# f1-gate baselines',
    '',
    'f1-gate writes this branch. Do not edit or merge it. Deleting it deletes every baseline.',
    '',
    '| Name | Metric | Latest | Change | Trend | Commit | Date | Badge |',
    '|---|---|--:|--:|---|---|---|---|',
    ...rows,
    '',
  ].join('\n');
}

export const STORE_PAGES = { badge: badgeOf, readme: storeReadme };
