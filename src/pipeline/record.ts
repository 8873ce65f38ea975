import { requestFor } from './evaluate.js';
import { perform } from './threads.js';
import type { Progress } from '../read/collect/collector.js';
import type { Settings } from '../settings/parse.js';
import { encodeSnapshot } from '../snapshot/encode.js';
import { joinParts } from '../snapshot/parts.js';
import { snapshotOf } from '../snapshot/snapshot.js';

/** The bytes of a snapshot file. */
export async function recordLocally(
  settings: Settings,
  onProgress?: Progress,
): Promise<{ bytes: Uint8Array; notes: string[] }> {
  const request = { ...(await requestFor(settings, settings.predictions, onProgress)), isForLater: true };
  const staffing = { sharesCores: false, leadsHere: true };
  const { run, totals } = await perform('counted', request, staffing, new AbortController().signal);
  return {
    bytes: joinParts(encodeSnapshot({ ...snapshotOf(run, totals), settings: settings.texts }, settings.rowDetails)),
    notes: run.notes,
  };
}
