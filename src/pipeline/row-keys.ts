// A snapshot's row keys are needed only once rows were removed, relabelled or put in between.
import { pairsWith } from '../compare/sides/snapshot.js';
import type { Run } from '../model/run.js';
import type { Settings } from '../settings/parse.js';
import type { Loaded } from '../snapshot/snapshot.js';

/** The baseline, with its keys if this run cannot be paired without them. */
export async function keyedFor(run: Run, baseline: Loaded, settings: Settings): Promise<Loaded> {
  if (!baseline.withKeys || pairsWith(run, baseline.content, settings)) return baseline;
  const { content, bytes } = await baseline.withKeys();
  return { content: { ...content, context: baseline.content.context }, bytes };
}
