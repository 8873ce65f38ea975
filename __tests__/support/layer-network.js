// The layer as a network: one that is slow, or one that counts round trips.
import { setTimeout } from 'node:timers/promises';

const UPLOAD = /^\w+ \/(twirp|storage)\//;
const REST = /^\w+ (?!\/(twirp|storage)\/)/;

/** Half of each delay passes before the request takes effect, and half after. Returns a function that ends it. */
export function slowDown(repo, { read, write = read }) {
  repo.fail(/^/, async (forward, { method }) => {
    const half = (method === 'GET' ? read : write) / 2;
    await setTimeout(half);
    const answer = await forward();
    return setTimeout(half, answer);
  });
  return () => repo.state.faults.pop();
}

/**
 * Holds the replies of the REST API, or of the upload service, until no request has come for `quiet` milliseconds, and
 * then releases them all. A request that waits for another's reply is in a later wave, so no chain is longer than the
 * number of waves. A busy machine can only split a wave, never join two.
 */
export async function inWaves(repo, play, { quiet = 300, uploads = false } = {}) {
  const waves = [];
  let [held, seen] = [[], 0];
  const pauseThenRelease = async () => {
    const mine = ++seen;
    await setTimeout(quiet);
    if (mine !== seen || held.length === 0) return;
    waves.push(held.map(({ line }) => line));
    for (const { release } of held.splice(0)) release();
  };
  repo.fail(uploads ? UPLOAD : REST, async (forward, { method, route }) => {
    const released = new Promise((release) => held.push({ release, line: `${method} ${route}` }));
    void pauseThenRelease();
    await released;
    return forward();
  });
  try {
    return { outcome: await play(), waves };
  } finally {
    repo.state.faults.pop();
  }
}
