import { createRequire } from 'node:module';

/** Loaded on first use: it takes 5 ms, and comparing two files needs none of it. */
export function crypto(): typeof import('node:crypto') {
  return createRequire(import.meta.url)('node:crypto') as typeof import('node:crypto');
}

export function sha256(...pieces: (Uint8Array | string)[]): Buffer {
  return pieces.reduce((hash, piece) => hash.update(piece), crypto().createHash('sha256')).digest();
}

export function hmac(key: Uint8Array, content: Uint8Array | string): Buffer {
  return crypto().createHmac('sha256', key).update(content).digest();
}
