// The README and the badges of the baseline branch.
import { makeBadge } from 'badge-maker';
import { findMetric } from '../metrics/definitions.js';
import { bare, quote } from '../text/prose.js';
import { arrow, rate, subjectOf, underName } from './wording.js';
import { tableCell } from './markdown.js';

const BARS = '▁▂▃▄▅▆▇█';

/** The latest figure of one name. */
export interface Standing {
  name: string;
  /** The badge's file. */
  badge: string;
  metric: string;
  positiveClass: string | null;
  value: number;
  commit: string;
  date: string;
  trend: number[];
}

/** Another name may have been recorded by a release that knows more metrics. */
function titleOf(standing: Standing): string {
  return findMetric(standing.metric) ? subjectOf(standing) : quote(standing.metric);
}

export function badgeOf(standing: Standing): string {
  const label = bare(underName(standing.name, titleOf(standing)));
  return makeBadge({ label, message: rate(standing.value), color: 'blue' });
}

function sparkline(values: number[]): string {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return values
    .map((value) => BARS[Math.round((high > low ? (value - low) / (high - low) : 0.5) * (BARS.length - 1))])
    .join('');
}

export function storeReadme(standings: Standing[]): string {
  const rows = standings.map((standing) => {
    const { name, badge, value, trend, commit, date } = standing;
    const cells = [
      quote(name),
      titleOf(standing),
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
