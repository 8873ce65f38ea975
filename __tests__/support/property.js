import fc from 'fast-check';

/** Checks a property on the same cases every time. */
export function holds(property, numRuns = 15) {
  return fc.assert(property, { seed: 20270102, numRuns });
}
