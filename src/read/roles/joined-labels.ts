// Recognises labels that were joined into one cell.
import { spell } from '../../model/labels.js';
import { quote } from '../../text/prose.js';

/** The mark by which a label seems to join others. A space or a comma is also common within one label. */
export function joiningMark(label: string, classes: Set<string>): string | undefined {
  if (classes.size === 0) return undefined;
  if (/^[01]( [01]){2,}$/.test(label)) return ' ';
  const isClass = (part: string): boolean => classes.has(spell(part)) || classes.has(`[${part.trim()}]`);
  const inner = label.replace(/^\[(.*)\]$/s, '$1');
  const sureMarks = inner === label ? '|;' : '|;,';
  return ['|', ';', ',', '+', ' '].find((mark) => {
    const parts = inner.split(mark);
    return parts.length > 1 && (sureMarks.includes(mark) ? parts.some(isClass) : parts.every(isClass));
  });
}

export function separatorAdvice(mark: string): string {
  return `If the data is multi-label, set \`label-separator\` to ${quote(mark === ' ' ? 'space' : mark)}.`;
}
