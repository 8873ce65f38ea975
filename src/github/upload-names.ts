// The names of our own artifacts: f1-gate.KIND.SLUG.ATTEMPT.TOKEN. A slug holds no dot.
import { randomBytes } from 'node:crypto';
import { slugOf } from '../store/slug.js';

const OURS = /^f1-gate\.([a-z]+)\.([\w~-]+)\.(\d+)\.[\da-f]{6}(\.[a-z]+)?$/;

/** A run takes each name once, so a random token keeps two jobs of one model from colliding. */
export function uploadName(kind: string, model: string, attempt: number): string {
  return `f1-gate.${kind}.${slugOf(model)}.${attempt}.${randomBytes(3).toString('hex')}`;
}

export function isOurUpload(name: string): boolean {
  return OURS.test(name);
}

/** The attempt that uploaded it. Undefined for an artifact of any other kind or model. */
export function attemptIn(name: string, kind: string, model: string): number | undefined {
  const [, itsKind, slug, attempt] = OURS.exec(name) ?? [];
  return itsKind === kind && slug === slugOf(model) ? Number(attempt) : undefined;
}
