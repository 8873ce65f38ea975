// The rows that a rule's `where` keeps, in the form of a slice column.
import { recode } from '../columns/typed-arrays.js';
import { looseSpelling } from '../model/labels.js';
import type { SliceColumn } from '../model/run.js';
import type { Condition } from '../settings/values.js';

/** The value of the rows that are left out. No cell is spelled so. */
export const LEFT_OUT = '\0';

/** With `by`, the kept rows are split by that column too. */
export function rowsMeeting(
  { equals, value }: Condition,
  column: SliceColumn,
  by: SliceColumn | undefined,
): SliceColumn {
  const keeps = column.values.map((other) => (looseSpelling(other) === looseSpelling(value)) === equals);
  if (by) {
    const codes = by.codes.map((code, row) => (keeps[column.codes[row]!] ? code : by.values.length));
    return { name: `${by.name}${LEFT_OUT}`, values: [...by.values, LEFT_OUT], spellings: [...by.spellings, []], codes };
  }
  // An unpaired baseline's slices are found under these spellings.
  const spellings = column.values.flatMap((other, code) => (keeps[code] ? [other, ...column.spellings[code]!] : []));
  return {
    name: column.name,
    values: [spellings[0] ?? value, LEFT_OUT],
    spellings: [spellings, []],
    codes: recode(
      column.codes,
      keeps.map((kept) => Number(!kept)),
    ),
  };
}
