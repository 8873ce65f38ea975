// `f1-gate compare`: each argument is one model.
import { assess } from '../pipeline/assess.js';
import { UserError } from '../text/errors.js';
import { requestFor } from '../pipeline/evaluate.js';
import { hasFailed } from '../gate/verdict.js';
import { quote } from '../text/prose.js';
import type { Progress } from '../read/collect/collector.js';
import { readRun } from '../read/read-run.js';
import type { LineUp } from '../report/line-up.js';
import type { Result } from '../model/result.js';
import { requirePositiveClass, type Settings } from '../settings/parse.js';
import { snapshotOf, totalsOf, type Snapshot } from '../snapshot/snapshot.js';

/** The names without the folder and ending that all of them share. */
function shorten(paths: string[]): string[] {
  const folder = /^.*[/\\]/.exec(paths[0]!)?.[0] ?? '';
  const ending = /\.[a-z.]+$/i.exec(paths[0]!)?.[0] ?? '';
  const start = paths.every((name) => name.startsWith(folder) && name !== folder) ? folder.length : 0;
  const end = paths.every((name) => name.endsWith(ending)) ? ending.length : 0;
  return paths.map((name) => name.slice(start, name.length - end));
}

function isOfOtherKind({ gates }: Result): boolean {
  const reasons = gates.flatMap(({ checks }) => checks.map(({ reason }) => reason));
  return reasons.includes('weighted-against-unweighted') || reasons.includes('sets-against-labels');
}

export async function lineUp(settings: Settings, onProgress?: Progress): Promise<LineUp> {
  const paths = settings.predictions;
  if (paths.length < 2)
    throw new UserError('bad-setting', '`compare` needs two or more prediction files, one for each model.');
  const results: Result[] = [];
  let first: Snapshot | null = null;
  for (const pattern of paths) {
    const run = await readRun(await requestFor(settings, [pattern], onProgress));
    if (run.answers.kind === 'figures')
      throw new UserError(
        'bad-setting',
        `${quote(pattern)} holds only figures, and \`compare\` needs classes. Use \`check\`.`,
      );
    requirePositiveClass(settings);
    const totals = totalsOf(run);
    const result = assess({ run, totals }, { content: first, origin: '', basis: { how: 'file' }, notes: [] }, settings);
    if (
      first &&
      (hasFailed(result, 'test-set') || result.comparison?.basis === 'shared-rows' || isOfOtherKind(result))
    ) {
      throw new UserError(
        'rows-differ',
        `${quote(pattern)} is not on the same test set as ${quote(paths[0]!)}. Run \`check\` with \`--baseline\` to see how they differ.`,
      );
    }
    first ??= snapshotOf(run, totals);
    results.push(result);
  }
  const names = shorten(paths);
  const { metric, positiveClass, trivial, candidate } = results[0]!;
  const models = results.map(({ value, candidate: scores }, at) => ({
    name: names[at]!,
    value,
    accuracy: scores!.accuracy,
    positive: scores!.positive,
    scores,
  }));
  const notes = results.flatMap((result, at) => result.notes.map((note) => `${quote(names[at]!)}: ${note}`));
  return {
    schema: 1,
    metric,
    positiveClass,
    rows: candidate!.rows,
    models: models.sort((a, b) => (settings.direction === 'higher' ? b.value - a.value : a.value - b.value)),
    trivial,
    notes,
  };
}
