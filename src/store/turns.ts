// When to try again after a lost race. An attempt takes a second or two, and fails if any other lands meanwhile, so
// jobs must come back one at a time. They cannot talk, but they read the same list of models and the same clock.

/** Long enough for one attempt on GitHub. Where attempts are much quicker, turns shrink with them. */
const TURN_MS = 2500;
const ATTEMPTS_IN_A_TURN = 4;
/** A new model has no place in the list, and often arrives with a whole matrix of others. */
const TURNS_FOR_NEWCOMERS = 30;
/** To lose more often means that the rivals are not those on the list, such as other runs of the same model. */
const LOSSES_IN_ORDER = 2;
const MOST_TURNS = 64;

export interface Loss {
  /** How many races this job has lost, with this one. */
  count: number;
  /** How long the attempt took, and when it ended, in milliseconds. */
  took: number;
  now: number;
  name: string;
  /** The models in the store, in the order that every job sees. */
  names: string[];
}

/** In milliseconds. */
export function waitForTurn({ count, took, now, name, names }: Loss, random = Math.random): number {
  const turn = Math.min(TURN_MS, ATTEMPTS_IN_A_TURN * Math.max(1, took));
  const place = names.indexOf(name);
  if (place >= 0 && count <= LOSSES_IN_ORDER) {
    const round = names.length * turn;
    return (place * turn - (now % round) + round) % round;
  }
  const turns = Math.max(place < 0 ? TURNS_FOR_NEWCOMERS : names.length, 2 ** (count - LOSSES_IN_ORDER));
  // Whole turns of the clock, so that an attempt can collide only with those of its own turn.
  return Math.ceil(random() * Math.min(turns, MOST_TURNS)) * turn - (now % turn);
}
