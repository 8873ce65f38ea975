// A column whose cells each list a score for every class.
import { listItems } from '../formats/list-cell.js';
import type { Cells } from '../formats/table.js';
import { LIMITS } from '../limits.js';
import { isFraction, meansMissing, parseNumber } from '../numbers.js';
import { ColumnBuilder } from './column.js';

export interface ScoreList {
  position: number;
  width: number;
  /** The places in the list that are read. */
  kept: number[];
}

/** The length of the lists, if the first cells are lists of numbers. Whole numbers alone may be labels. */
export function scoreListWidth(cells: unknown[], needsFraction: boolean): number | undefined {
  const first = listItems(
    cells.find((cell) => cell !== null && cell !== undefined && !(typeof cell === 'string' && meansMissing(cell))),
  );
  if (!first?.some((item) => !Number.isNaN(parseNumber(item))) || first.length > LIMITS.classes) return undefined;
  const hasFraction = (cell: unknown): boolean => listItems(cell)?.map(parseNumber).some(isFraction) === true;
  return !needsFraction || (first.length > 1 && cells.some(hasFraction)) ? first.length : undefined;
}

export class ScoreListBuilder {
  readonly list: ScoreList;
  /** By place in the list. */
  readonly columns: Map<number, ColumnBuilder>;

  constructor(list: ScoreList) {
    this.list = list;
    this.columns = new Map(list.kept.map((place) => [place, new ColumnBuilder('numbers')]));
  }

  /** A cell that is no list of the right length has no scores. */
  add(cells: Cells): void {
    const lists = Array.from(cells, listItems).map((items) => (items?.length === this.list.width ? items : []));
    for (const [place, column] of this.columns) column.add(lists.map((items) => items[place]));
  }
}
