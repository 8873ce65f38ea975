// Where each class's rows went. Every row of a map adds up to its class's support.
import type { ClassErrors } from '../../model/result.js';
import { quote, whole } from '../../text/prose.js';
import { trueClasses } from '../class-tables.js';
import { answerName, comparedScores, type ClassResult } from '../wording.js';
import { inline, scrolling } from './markup.js';

const [MOST_ROWS, MOST_COLUMNS] = [16, 20];
const AXES = 'Rows are the truth and columns the prediction. Shading is the share of the row.';

function cell(count: number, rowTotal: number, isRight: boolean, note = ''): string {
  // The root makes a few errors in a large class visible.
  const share = Math.sqrt(count / (rowTotal || 1)).toFixed(2);
  const content = note ? `<b>${whole(count)}</b><small>${note}</small>` : count > 0 ? whole(count) : '';
  return `<td style="--hue:var(--${isRight ? 'accent' : 'bad'});--share:${share}">${content}</td>`;
}

function grid(kind: string, caption: string, columns: string[], rows: [title: string, cells: string[]][]): string {
  const head = columns.map((title) => `<th scope="col"><span>${inline(title)}</span></th>`).join('');
  const body = rows.map(([title, cells]) => `<tr><th scope="row">${inline(title)}</th>${cells.join('')}</tr>`).join('');
  const table = `<table class="heat ${kind}" aria-label="Confusion matrix"><thead><tr><td></td>${head}</tr></thead><tbody>${body}</tbody></table>`;
  return `<figure><figcaption>${caption}</figcaption>${scrolling('Confusion matrix', table)}</figure>`;
}

function twoByTwo(result: ClassResult, other: string): string {
  const { baseline, candidate } = comparedScores(result);
  const [before, now] = [baseline?.positive, candidate.positive];
  if (!now || !('tp' in now)) return '';
  const outcome = (name: 'tp' | 'fn' | 'fp' | 'tn', total: number, note: string): string =>
    cell(
      now[name],
      total,
      name.startsWith('t'),
      before && 'tp' in before ? `${note}, was ${whole(before[name])}` : note,
    );
  const titles = [quote(result.positiveClass!), quote(other)];
  return grid('two', AXES, titles, [
    [titles[0]!, [outcome('tp', now.tp + now.fn, 'found'), outcome('fn', now.tp + now.fn, 'missed')]],
    [titles[1]!, [outcome('fp', now.fp + now.tn, 'false alarms'), outcome('tn', now.fp + now.tn, 'right')]],
  ]);
}

/** The answers that took most rows from these classes. */
function busiest(rows: ClassErrors[]): string[] {
  const taken = new Map<string, number>();
  for (const { label, rows: count } of rows.flatMap(({ missedAs }) => missedAs))
    if (label !== null) taken.set(label, (taken.get(label) ?? 0) + count);
  return [...taken.keys()].sort((a, b) => taken.get(b)! - taken.get(a)!).slice(0, MOST_COLUMNS);
}

function ofClasses(result: ClassResult): string {
  const classes = trueClasses(result).map(({ label }) => label);
  const isWhole = classes.length <= result.classErrors.length && classes.length <= MOST_ROWS;
  const rows = isWhole
    ? classes.map((label) => result.classErrors.find((item) => item.label === label)!)
    : result.classErrors.slice(0, MOST_ROWS);
  const columns = isWhole ? [...new Set([...classes, ...busiest(rows)])] : busiest(rows);
  const restOf = ({ missedAs }: ClassErrors): number =>
    missedAs.reduce((sum, item) => (item.label !== null && columns.includes(item.label) ? sum : sum + item.rows), 0);
  const hasRest = rows.some((row) => restOf(row) > 0);
  const cellsOf = (row: ClassErrors): string[] => [
    ...(isWhole ? [] : [cell(row.hits, row.support, true)]),
    ...columns.map((label) =>
      isWhole && label === row.label
        ? cell(row.hits, row.support, true)
        : cell(row.missedAs.find((item) => item.label === label)?.rows ?? 0, row.support, false),
    ),
    ...(hasRest ? [cell(restOf(row), row.support, false)] : []),
  ];
  const cut = isWhole
    ? ''
    : `${rows.length} of ${whole(classes.length)} classes, ${result.baseline ? 'those that fell most' : 'the weakest'} first, with all of their rows. `;
  const titles = [...(isWhole ? [] : ['right']), ...columns.map(answerName), ...(hasRest ? ['others'] : [])];
  return grid(
    titles.length > 6 ? 'many' : '',
    cut + AXES,
    titles,
    rows.map((row) => [quote(row.label), cellsOf(row)]),
  );
}

export function heatMaps(result: ClassResult): string {
  const { candidate } = comparedScores(result);
  if (result.classErrors.length === 0) return '';
  const other = candidate.classes.find(({ label }) => label !== result.positiveClass)?.label;
  const isTwo = candidate.classes.length === 2 && candidate.missing === 0 && result.positiveClass !== null;
  return isTwo ? twoByTwo(result, other!) : ofClasses(result);
}
