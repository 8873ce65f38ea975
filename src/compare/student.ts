// Student's t distribution, which has a closed form for whole degrees of freedom.

/** The share that lies within ±√df·tan(angle). */
function shareWithin(angle: number, df: number): number {
  const squared = Math.cos(angle) ** 2;
  let [term, sum] = [1, df === 1 ? 0 : 1];
  for (let step = 1 + (df % 2); step < df - 1; step += 2) sum += term *= (squared * step) / (step + 1);
  return df % 2 === 0 ? Math.sin(angle) * sum : (2 / Math.PI) * (angle + Math.sin(angle) * Math.cos(angle) * sum);
}

/** How many standard errors on either side hold this share. */
export function twoSidedT(level: number, df: number): number {
  let [low, high] = [0, Math.PI / 2];
  for (let step = 0; step < 60; step++) {
    const middle = (low + high) / 2;
    if (shareWithin(middle, df) < level) low = middle;
    else high = middle;
  }
  return Math.sqrt(df) * Math.tan(low);
}
