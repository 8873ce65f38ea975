import { counted, visible } from '../text/prose.js';
import type { Progress } from '../read/collect/collector.js';

const QUIET_MS = 500;
const REFRESH_MS = 100;
const CLEAR_LINE = '\r\x1b[K';

/** Shows a long read on a terminal, and nothing anywhere else. */
export async function withProgress<Value>(work: (onProgress?: Progress) => Promise<Value>): Promise<Value> {
  const { stdout, stderr } = process;
  if (!stdout.isTTY || !stderr.isTTY) return work();
  const state = { due: Date.now() + QUIET_MS, shown: false };
  try {
    return await work((file, rows) => {
      if (Date.now() < state.due) return;
      Object.assign(state, { due: Date.now() + REFRESH_MS, shown: true });
      stderr.write(
        CLEAR_LINE + `Read ${counted(rows, 'row')} of ${visible(file)}`.slice(0, (stderr.columns || 80) - 1),
      );
    });
  } finally {
    if (state.shown) stderr.write(CLEAR_LINE);
  }
}
