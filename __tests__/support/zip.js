import { zipSync } from 'fflate';

export function zip(files, level = 6) {
  const entries = Object.entries(files).map(([name, data]) => [name, Uint8Array.from(Buffer.from(data))]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level }));
}
