// Where no id joins the predictions to a truth file, a column that both have may do it.
import type { Settings } from '../../settings/parse.js';
import { isFraction, parseNumber } from '../numbers.js';
import { columnError, mentionAll } from './header.js';
import { squash, tiersFor } from './names.js';
import { preview, type OpenInput } from './open-input.js';
import type { Plan } from './plan.js';

export interface PlannedInput {
  opened: OpenInput;
  plan: Plan;
}

/** By name, the columns that have no role but perhaps that of the id. */
function freeColumns({ opened: { header }, plan }: PlannedInput): Map<string, number> {
  const labels = (['truth', 'prediction'] as const).flatMap((role) => tiersFor(role, header.names).flat());
  const used = new Set([...labels, ...plan.scores, ...plan.slices.values()]);
  const positions = [...plan.rest, ...(plan.idFrom === 'name' ? plan.id : [])].filter((at) => !used.has(at));
  return new Map(positions.map((at) => [squash(header.names[at]!), at] as const).filter(([name]) => name !== ''));
}

/** The share of the cells that are distinct. Fractions are no ids. */
function uniqueness(cells: string[]): number {
  return cells.some((cell) => isFraction(parseNumber(cell))) ? 0 : new Set(cells).size / Math.max(1, cells.length);
}

async function previewOneRepeat({ opened, plan }: PlannedInput, positions: number[]): Promise<string[][]> {
  if (plan.repeat === undefined) return preview(opened, plan, positions);
  const [repeat = [], ...columns] = await preview(opened, plan, [plan.repeat, ...positions]);
  return columns.map((cells) => cells.filter((_, row) => repeat[row] === repeat[0]));
}

/** The key's position in each of the two files. Empty if they have ids, or share no key. */
export async function findSharedKey(files: PlannedInput[], { idColumn }: Settings): Promise<number[]> {
  if (idColumn.length > 0 || files.every(({ plan }) => plan.idFrom === 'name')) return [];
  const free = files.map(freeColumns);
  const shared = [...free[0]!.keys()].filter((name) => free[1]!.has(name));
  let shares = shared.map(() => 1);
  for (const [at, { opened, plan }] of files.entries()) {
    // A file's last column besides the key holds its labels.
    if (opened.header.names.length < 2) return [];
    const columns = await previewOneRepeat(
      { opened, plan },
      shared.map((name) => free[at]!.get(name)!),
    );
    shares = shares.map((share, column) => Math.min(share, uniqueness(columns[column]!)));
  }
  let names = shared.filter((_, column) => shares[column] === 1);
  // A key with a few repeats cannot join the files, but still shows whether they are in one order.
  if (names.length === 0) names = shared.filter((_, column) => shares[column]! > 0.5).slice(0, 1);
  const isShown = (name: string): boolean =>
    files.some(({ plan }, at) => [...plan.shown.values()].includes(free[at]!.get(name)!));
  if (names.length > 1 && !names.every(isShown)) names = names.filter((name) => !isShown(name));
  if (names.length < 2) return names.flatMap((name) => free.map((columns) => columns.get(name)!));
  const { header } = files[0]!.opened;
  throw columnError(
    header,
    `${mentionAll(
      header,
      names.map((name) => free[0]!.get(name)!),
    )} could each join it to the truth file. Name one in \`id-column\`, or set that to \`none\` to join by position.`,
  );
}
