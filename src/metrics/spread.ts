import { sumOf } from '../columns/typed-arrays.js';

export function mean(values: number[]): number {
  return sumOf(values) / values.length;
}

/** Of a sample of two or more. */
export function standardDeviation(values: number[]): number {
  const centre = mean(values);
  return Math.sqrt(sumOf(values.map((value) => (value - centre) ** 2)) / (values.length - 1));
}
