export const SIGNATURE = 'F1GATE\0';

export function isSnapshot(head: Uint8Array): boolean {
  return Buffer.from(head.subarray(0, SIGNATURE.length)).toString('latin1') === SIGNATURE;
}
