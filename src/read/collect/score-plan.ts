// Where the predictions may have to come from scores, the first rows say which further columns can matter.
import { looseSpelling, spell } from '../../model/labels.js';
import type { Settings } from '../../settings/parse.js';
import { isFraction, parseNumber } from '../numbers.js';
import { classInName, splitScoreName } from './names.js';
import { matchLabels } from './label-cells.js';
import { labelsIn } from './label-lists.js';
import { asText, preview, previewCells } from './open-input.js';
import type { Plan } from './plan.js';
import { scoreListWidth, type ScoreList } from './score-list.js';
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

/** The labels of the first rows. Each distinct cell is read once. */
async function previewLabels({ opened, plan }: PlannedInput, positions: number[]): Promise<string[][]> {
  const columns = await previewCells(opened, plan, positions);
  const labelsOf = (cells: unknown[]): unknown[] =>
    [...new Set(cells)].flatMap((cell) => labelsIn(cell, plan.separator));
  return columns.map((cells) => asText(matchLabels(labelsOf(cells), plan.labelPattern, opened.header.file)));
}

async function findScoreLists({ opened, plan }: PlannedInput): Promise<Omit<ScoreList, 'kept'>[]> {
  const candidates = [...new Set([...plan.scores, ...plan.prediction.flat()])].filter(
    (at) => !opened.first.numeric?.includes(at),
  );
  // Rows that `where` drops show a column's shape as well, and the first file may have no others.
  const columns = await previewCells(opened, { ...plan, where: [] }, candidates);
  return candidates.flatMap((position, at) => {
    const width = scoreListWidth(columns[at]!, !plan.scores.includes(position));
    return width === undefined ? [] : [{ position, width }];
  });
}

/**
 * `truth` is the file that holds the truth, which may be the same one. Beside predictions that stand, the scores of
 * all classes serve only the losses, and are read up to `mostScores` of them.
 */
export async function planScores(
  file: PlannedInput,
  truth: PlannedInput,
  settings: Settings,
  mostScores: number,
): Promise<ScorePlan & { plan: Plan }> {
  const lists = await findScoreLists(file);
  const plain = (positions: number[]): number[] =>
    positions.filter((at) => !lists.some(({ position }) => position === at));
  const { prediction, scores, rest } = file.plan;
  const plan = { ...file.plan, prediction: prediction.map(plain), scores: plain(scores), rest: plain(rest) };
  const named = await previewLabels(file, plan.prediction.flat());
  const hasLabels = named.some((cells) => !cells.some((cell) => isFraction(parseNumber(cell))));
  const labelsStand = hasLabels && settings.threshold === undefined;
  const positive = looseSpelling(settings.positiveClass ?? '');
  plan.scoreLists = lists.map((list) => ({
    ...list,
    kept: [...Array(list.width).keys()].filter(
      (place) => !labelsStand || list.width <= Math.max(1, mostScores) || String(place) === positive,
    ),
  }));
  if (settings.scoreColumn !== undefined || (labelsStand && mostScores === 0))
    return { plan, classScores: [], previews: null };
  const [seen = settings.labelColumns] = await previewLabels(truth, truth.plan.truth.flat().slice(0, 1));
  const classScores = classScoreColumns({ ...file, plan }, spellColumn([...new Set(seen)]), settings);
  if (labelsStand) return { plan, classScores: classScores.length <= mostScores ? classScores : [], previews: null };
  if (settings.threshold !== undefined) return { plan, classScores, previews: null };
  const columns = await preview(file.opened, plan, plan.rest);
  return { plan, classScores, previews: new Map(plan.rest.map((position, at) => [position, columns[at]!])) };
}
