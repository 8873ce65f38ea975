import { quote, whole } from '../../text/prose.js';
import { comparedScores, type ClassResult } from '../wording.js';
import { inline, scrolling } from './markup.js';

const LARGEST_MAP = 16;

function cell(count: number, rowTotal: number, isRight: boolean, name = ''): string {
  // The root makes a few errors in a large class visible.
  const share = Math.sqrt(count / (rowTotal || 1)).toFixed(2);
  const content = name ? `<b>${whole(count)}</b><small>${name}</small>` : count > 0 ? whole(count) : '';
  return `<td style="--hue:var(--${isRight ? 'accent' : 'bad'});--share:${share}">${content}</td>`;
}

function grid(kind: string, caption: string, titles: string[], rows: string[][]): string {
  const head = titles.map((title) => `<th scope="col">${inline(title)}</th>`).join('');
  const body = rows
    .map((cells, row) => `<tr><th scope="row">${inline(titles[row]!)}</th>${cells.join('')}</tr>`)
    .join('');
  const table = `<table class="heat ${kind}"><thead><tr><th></th>${head}</tr></thead><tbody>${body}</tbody></table>`;
  return `<figure><figcaption>${caption}</figcaption>${scrolling('Confusion matrix', table)}</figure>`;
}

export function heatMaps(result: ClassResult): string {
  const { candidate } = comparedScores(result);
  if (!candidate.confusion) return '';
  const { positive, confusion, classes } = candidate;
  const { labels, counts } = confusion;
  const axes = 'Rows are the truth and columns the prediction. Shading is the share of the row.';
  const maps = [];
  if (positive) {
    const { tp, fp, fn, tn } = positive;
    const other = labels.length === 2 ? quote(labels.find((label) => label !== result.positiveClass)!) : 'the rest';
    maps.push(
      grid(
        'two',
        axes,
        [quote(result.positiveClass!), other],
        [
          [cell(tp, tp + fn, true, 'TP, found'), cell(fn, tp + fn, false, 'FN, missed')],
          [cell(fp, fp + tn, false, 'FP, false alarm'), cell(tn, fp + tn, true, 'TN')],
        ],
      ),
    );
  }
  if (!positive || labels.length > 2) {
    const errors = counts.map((row, at) =>
      row.reduce((sum, count, other) => (other === at ? sum : sum + count + counts[other]![at]!), 0),
    );
    const shown = [...labels.keys()]
      .sort((a, b) => errors[b]! - errors[a]!)
      .slice(0, LARGEST_MAP)
      .sort((a, b) => a - b);
    const rows = shown.map((row) =>
      shown.map((column) =>
        cell(
          counts[row]![column]!,
          counts[row]!.reduce((a, b) => a + b),
          row === column,
        ),
      ),
    );
    const cut =
      shown.length < classes.length
        ? `The ${shown.length} of ${whole(classes.length)} classes with the most errors. `
        : '';
    maps.push(
      grid(
        shown.length > 6 ? 'many' : '',
        cut + axes,
        shown.map((at) => quote(labels[at]!)),
        rows,
      ),
    );
  }
  return maps.join('');
}
