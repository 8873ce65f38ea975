// Where the predictions may have to come from scores, the first rows say which further columns can matter.
import { spell } from '../../model/labels.js';
import type { Settings } from '../../settings/parse.js';
import { isFraction, parseNumber } from '../numbers.js';
import { classInName, splitScoreName } from './names.js';
import { preview } from './open-input.js';
import type { PlannedInput } from './shared-key.js';
import { spellColumn } from '../spelling.js';

export interface ScorePlan {
  classScores: number[];
  /** The first cells of the free columns, any of which may be the predictions under a name that we do not know. */
  previews: Map<number, string[]> | null;
}

/** The columns named after a class seen so far, and all their like if no class lacks one: later rows may bring more. */
function classScoreColumns({ opened, plan }: PlannedInput, seen: string[], settings: Settings): number[] {
  const { names } = opened.header;
  const classes = [...new Set([...seen, spell(settings.positiveClass ?? '')])].filter((label) => label !== '');
  const find = classInName(classes, settings.caseSensitive);
  const matches = new Map(plan.rest.map((position) => [position, find(names[position]!)]));
  const found = [...matches.values()].filter((match) => match !== undefined);
  const isFamily = new Set(found.map(({ code }) => code)).size >= new Set(seen).size - Number(seen.includes(''));
  const prefixes = new Set(isFamily ? found.map(({ prefix }) => prefix) : []);
  return plan.rest.filter(
    (position) => matches.get(position) ?? splitScoreName(names[position]!).some(({ prefix }) => prefixes.has(prefix)),
  );
}

/** `truth` is the file that holds the truth, which may be the same one. */
export async function planScores(file: PlannedInput, truth: PlannedInput, settings: Settings): Promise<ScorePlan> {
  const { opened, plan } = file;
  const named = await preview(opened, plan, plan.prediction.flat());
  const hasLabels = named.some((cells) => !cells.some((cell) => isFraction(parseNumber(cell))));
  if (settings.scoreColumn !== undefined || (hasLabels && settings.threshold === undefined))
    return { classScores: [], previews: null };

  const [seen = []] = await preview(truth.opened, truth.plan, truth.plan.truth.flat().slice(0, 1));
  const classScores = classScoreColumns(file, spellColumn([...new Set(seen)]), settings);
  if (settings.threshold !== undefined) return { classScores, previews: null };
  const columns = await preview(opened, plan, plan.rest);
  return { classScores, previews: new Map(plan.rest.map((position, at) => [position, columns[at]!])) };
}
