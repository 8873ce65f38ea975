import { quote } from '../text/prose.js';

export function shortRef(ref: string): string {
  return ref.replace(/^refs\/(heads|tags)\//, '');
}

export function shortSha(sha: string): string {
  return quote(sha.slice(0, 7));
}
