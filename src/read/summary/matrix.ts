// A confusion matrix as CSV: the truth down the side, and the predictions across the top.
import { looseSpelling } from '../../model/labels.js';
import type { Settings } from '../../settings/parse.js';
import { quote, sensitive } from '../../text/prose.js';
import { columnsCalled, hasKnownName, tiersFor, type Role } from '../collect/names.js';
import { TOTAL } from '../formats/table.js';
import { parseNumber } from '../numbers.js';
import { lineError, type GridRow } from './grid.js';

export interface Matrix {
  truths: string[];
  predictions: string[];
  counts: number[][];
}

const MOST_ROWS = 1e12;
const MOST_TITLES = 8;

/** As in a count table, the mark in `1,000` and `1.000` could be of thousands or of decimals. */
function countOf(cell: string): number {
  return /^\d+([.,]0{1,2})?$|^\d[\d.]*e\+\d+$/i.test(cell) && Number.isInteger(parseNumber(cell))
    ? parseNumber(cell)
    : NaN;
}

/** Neither a count, nor one with a mark of thousands, nor a fault. */
function isScore(cell: string): boolean {
  return Number.isFinite(parseNumber(cell)) && Number.isNaN(countOf(cell)) && !/^[1-9]\d{0,2}[.,]\d{3}$/.test(cell);
}

/** A corner such as `actual \ predicted` names the rows first. */
function isNamedLike(role: Role, corner: string): boolean {
  return tiersFor(role, corner.split(/[\\/|]/, 1)).flat().length > 0;
}

/** Whether the labels across the top are those down the side, in a way that no file of rows has them. */
function isMatrix([header, ...rows]: GridRow[], settings: Settings, hasTruthFile: boolean): boolean {
  const [corner = '', ...top] = header?.cells ?? [];
  const side = new Set(rows.map(({ cells }) => looseSpelling(cells[0]!)));
  if (new Set(rows.map(({ cells }) => cells[0])).size < rows.length) return false;
  if (side.has(looseSpelling(corner)) || !Number.isNaN(parseNumber(corner))) return false;

  const mapped = settings.labelMap
    .filter(({ to }) => side.has(looseSpelling(to)))
    .map(({ from }) => looseSpelling(from));
  const others = top.filter((label) => !side.has(looseSpelling(label)) && !mapped.includes(looseSpelling(label)));
  const matched = top.length - others.length;
  if (matched === 0 || matched < Math.min(others.length, 2) || others.some(hasKnownName)) return false;
  const { truthColumn, predictionColumn, scoreColumn } = settings;
  const isPicked = [truthColumn, predictionColumn, scoreColumn].some(
    (name) => name !== undefined && columnsCalled(name, header!.cells).some((at) => at > 0),
  );
  const cells = rows.flatMap((row) => row.cells.slice(1));
  if (cells.every((cell) => Number.isNaN(parseNumber(cell)))) return false;

  // Scores named after the classes have the same shape, and pandas numbers its rows and columns alike.
  const [isSquare, areCounts] = [matched === rows.length, cells.every((cell) => countOf(cell) >= 0)];
  if (hasTruthFile || isPicked) return isSquare && areCounts && cells.some((cell) => countOf(cell) > 1);
  // A test set of one row a class is far rarer than a normalised matrix, which as scores would always look perfect.
  const isSetForRows = truthColumn !== undefined || settings.threshold !== undefined;
  const mayBeNormalised = isSquare && !isSetForRows && !cells.some((cell) => parseNumber(cell) < 0);
  if (isNamedLike('truth', corner) && cells.some(isScore) && !mayBeNormalised) return false;
  const isIndex =
    isNamedLike('id', corner) || (corner === '' && rows.every(({ cells }, at) => cells[0] === String(at)));
  return isSquare || (areCounts && !isIndex);
}

/** Starts at the cell that names the truth, and leaves out columns of remarks. */
function fromTruthCell(grid: GridRow[]): GridRow[] {
  const truthIn = ({ cells }: GridRow): number => cells.findIndex((cell) => isNamedLike('truth', cell));
  const start = grid.slice(0, MOST_TITLES).findIndex((row) => truthIn(row) >= 0);
  if (start < 0) return [];
  const [header, ...rows] = grid.slice(start) as [GridRow, ...GridRow[]];
  const truth = truthIn(header);
  const isKept = (name: string, at: number): boolean =>
    hasKnownName(name) || rows.some(({ cells }) => cells[truth] === name || !Number.isNaN(parseNumber(cells[at])));
  const kept = header.cells.map((name, at) => at !== truth && isKept(name, at));
  return [header, ...rows].map(({ line, cells }) => ({
    line,
    cells: [cells[truth] ?? '', ...cells.filter((_, at) => kept[at] ?? true)],
  }));
}

/** The part of a file that is a matrix. One that is missed passes for a row of scores for each class, all of them right. */
export function matrixIn(grid: GridRow[], settings: Settings, hasTruthFile: boolean): GridRow[] | undefined {
  if (isMatrix(grid, settings, hasTruthFile)) return grid;
  const tidied = fromTruthCell(grid);
  const hasCounts = tidied.slice(1).some(({ cells }) => cells.slice(1).some((cell) => countOf(cell) > 1));
  return hasCounts && isMatrix(tidied, settings, hasTruthFile) ? tidied : undefined;
}

function sum(counts: number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}

function withoutSums(name: string, lastLine: number, { truths, predictions, counts }: Matrix): Matrix {
  const [lastTruth, lastPrediction] = [truths.at(-1)!, predictions.at(-1)!];
  const above = counts.slice(0, -1);
  const rowAddsUp = counts.at(-1)!.every((count, at) => count === sum(above.map((row) => row[at]!)));
  const columnAddsUp = counts.every((row) => row.at(-1) === sum(row.slice(0, -1)));
  const isSum = (label: string): boolean => TOTAL.test(label) || /^_*all_*$/i.test(label);
  // Two classes of equal counts add up too, so a small matrix needs the name.
  const mayBeSum = isSum(lastTruth) || (above.length > 1 && Number.isNaN(parseNumber(lastTruth)));
  if (rowAddsUp && columnAddsUp && lastTruth === lastPrediction && mayBeSum) {
    const rest = above.map((row) => row.slice(0, -1));
    return { truths: truths.slice(0, -1), predictions: predictions.slice(0, -1), counts: rest };
  }
  const isHalf = (isSum(lastTruth) && rowAddsUp) || (isSum(lastPrediction) && columnAddsUp);
  if (!isHalf && !TOTAL.test(lastTruth) && !TOTAL.test(lastPrediction)) return { truths, predictions, counts };
  throw lineError(
    name,
    lastLine,
    'the sums of the confusion matrix are cut off or do not add up. Write it without them.',
  );
}

function countsIn(name: string, width: number, { line, cells }: GridRow): number[] {
  if (cells.length !== width)
    throw lineError(
      name,
      line,
      `expected ${width} cells, so the confusion matrix is cut off or damaged. Write it again.`,
    );
  if (cells[0] === '') throw lineError(name, line, 'this row of the confusion matrix has no label. Name its class.');
  const bad = cells.slice(1).find((cell) => Number.isNaN(countOf(cell)));
  if (bad === undefined) return cells.slice(1).map(countOf);
  throw lineError(
    name,
    line,
    `a confusion matrix holds plain whole numbers, and ${sensitive(quote(bad), 'a cell')} is none. Write a count in every cell, without \`normalize\`. If the rows are predictions with scores, set \`truth-column\`.`,
  );
}

export function readMatrix(name: string, grid: GridRow[]): Matrix {
  const [{ cells, line }, ...rows] = grid as [GridRow, ...GridRow[]];
  const [corner = '', ...predictions] = cells;
  const lastLine = rows.at(-1)!.line;
  if (isNamedLike('prediction', corner)) {
    const subject = sensitive(quote(corner), 'the corner');
    throw lineError(
      name,
      line,
      `${subject} says that the rows are predictions, but they must be the truth. Transpose the matrix.`,
    );
  }
  const counts = rows.map((row) => countsIn(name, cells.length, row));
  // Only a cross-tabulation, which names its corner, has columns for answers that are no class.
  if (corner === '' && predictions.length > rows.length)
    throw lineError(
      name,
      lastLine,
      'the confusion matrix has fewer rows than columns, so it is cut off. Write a row for every label.',
    );
  const matrix = withoutSums(name, lastLine, { truths: rows.map((row) => row.cells[0]!), predictions, counts });
  const total = sum(matrix.counts.map(sum));
  if (total > 0 && total <= MOST_ROWS) return matrix;
  throw lineError(name, line, 'the confusion matrix must add up to between one and a trillion rows.');
}
