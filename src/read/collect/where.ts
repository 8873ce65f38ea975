import { rowsWhere } from '../../columns/typed-arrays.js';
import { looseSpelling } from '../../model/labels.js';
import type { Condition } from '../../settings/values.js';
import { lineOf } from '../../model/place.js';
import { cellText, type Batch } from '../formats/table.js';

/** Keeps the rows that meet every condition. Several `=` on one column allow any of their values. */
export function filterBatch(batch: Batch, conditions: (Condition & { slot: number })[]): Batch {
  if (conditions.length === 0) return batch;
  const tests = [...new Set(conditions.map(({ slot }) => slot))].map((slot) => {
    const values = (equals: boolean): string[] =>
      conditions
        .filter((item) => item.slot === slot && item.equals === equals)
        .map(({ value }) => looseSpelling(value));
    const [allowed, refused] = [values(true), values(false)];
    const verdicts = new Map<unknown, boolean>();
    return (row: number): boolean => {
      const cell = batch.cells[slot]![row];
      if (!verdicts.has(cell)) {
        const value = looseSpelling(cellText(cell));
        verdicts.set(cell, (allowed.length === 0 || allowed.includes(value)) && !refused.includes(value));
      }
      return verdicts.get(cell)!;
    };
  });
  const kept = Array.from(rowsWhere(batch.cells[0]!.length, (row) => tests.every((passes) => passes(row))));
  return {
    cells: batch.cells.map((cells) => kept.map((row) => cells[row])),
    lines: kept.map((row) => lineOf(batch.lines, row)),
  };
}
