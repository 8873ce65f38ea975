// Exact arithmetic for verdicts: in floating point, 0.80 - 0.79 is more than 0.01.

/** The denominator is positive. */
export type Fraction = readonly [top: bigint, bottom: bigint];

/** The decimal that a person typed, not the binary float nearest to it. */
export function decimal(value: number): Fraction {
  const [mantissa = '', exponent] = value.toExponential().split('e');
  const digits = BigInt(mantissa.replace('.', ''));
  const power = Number(exponent) - (mantissa.split('.')[1]?.length ?? 0);
  return power < 0 ? [digits, 10n ** BigInt(-power)] : [digits * 10n ** BigInt(power), 1n];
}

export function plus([a, b]: Fraction, [c, d]: Fraction): Fraction {
  return [a * d + c * b, b * d];
}

export function minus(first: Fraction, [c, d]: Fraction): Fraction {
  return plus(first, [-c, d]);
}

export function times([a, b]: Fraction, [c, d]: Fraction): Fraction {
  return [a * c, b * d];
}

export function magnitude([top, bottom]: Fraction): Fraction {
  return [top < 0n ? -top : top, bottom];
}

export function exceeds([a, b]: Fraction, [c, d]: Fraction): boolean {
  return a * d > c * b;
}

const ROOT_SCALE = 10n ** 40n;

/** Cut to 40 decimals, so equal fractions have equal roots. */
export function squareRoot([top, bottom]: Fraction): Fraction {
  const square = (top * ROOT_SCALE ** 2n) / bottom;
  let root = square;
  for (let next = (root + 1n) / 2n; next < root; next = (root + square / root) / 2n) root = next;
  return [root, ROOT_SCALE];
}
