// What a cell of the truth or the predictions says: the item of a list of one, and the part that `label-pattern` picks.
import { runInNewContext } from 'node:vm';
import { UserError } from '../../text/errors.js';
import { quote } from '../../text/prose.js';
import { listItems } from '../formats/list-cell.js';
import { cellText, type Cells } from '../formats/table.js';
import { LIMITS } from '../limits.js';

/** Kept between calls, because a new context is slow to make. */
const sandbox: { match?: () => Cells } = {};

export function soleItem(cell: unknown): unknown {
  const items = listItems(cell);
  return items?.length === 1 ? items[0] : cell;
}

function labelIn(cell: unknown, pattern: RegExp): unknown {
  const item = soleItem(cell);
  if ((typeof item === 'object' && !(item instanceof Uint8Array)) || listItems(item)) return cell;
  const groups: (string | undefined)[] = pattern.exec(cellText(item).trim())?.slice(1) ?? [];
  return groups.find((group) => group !== undefined) ?? cell;
}

/** A pattern can backtrack for years on forty characters, so it is the time that is bounded, not the text. */
export function matchLabels(cells: Cells, source: string | undefined, file: string): Cells {
  if (source === undefined) return cells;
  const pattern = new RegExp(source);
  sandbox.match = () => Array.from(cells, (cell) => labelIn(cell, pattern));
  try {
    return runInNewContext('match()', sandbox, { timeout: LIMITS.patternSeconds * 1000 }) as Cells;
  } catch (error) {
    if ((error as { code?: string }).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new UserError(
      'past-limit',
      `\`label-pattern\` ran for over ${LIMITS.patternSeconds} seconds on some rows of ${quote(file)}. Simplify it: avoid a repeat inside a repeat, as in \`(a+)+\`, and a leading \`.*\`.`,
    );
  } finally {
    sandbox.match = undefined;
  }
}
