// Messages are plain strings in which users' text stands in code spans. Every renderer keeps those spans inert.

const LONGEST_QUOTE = 120;
const INVISIBLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Spells out line breaks, terminal escapes and direction overrides. */
export function visible(text: string): string {
  return text.replace(INVISIBLE, (character) =>
    character === '\n' ? '\\n' : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function codeSpan(text: string): string {
  const longestRun = Math.max(0, ...(text.match(/`+/g) ?? []).map((run) => run.length));
  const fence = '`'.repeat(longestRun + 1);
  return longestRun > 0 ? `${fence} ${text} ${fence}` : `${fence}${text}${fence}`;
}

/** Users' text, ready to stand in a message. Long text loses its middle, since paths differ at the end. */
export function quote(text: string): string {
  if (text.trim() === '') return '(empty)';
  const half = LONGEST_QUOTE / 2;
  const short = text.length > LONGEST_QUOTE ? `${text.slice(0, half)}…${text.slice(-half)}` : text;
  return codeSpan(visible(short).replace(/\p{Cs}/gu, ''));
}

// Control characters, which `quote` never lets through.
const [OPEN, OR, CLOSE] = ['\x01', '\x02', '\x03'];

/** Marks a part of a message that may show a row of the user's file. `standIn` takes its place in public. */
export function sensitive(prose: string, standIn = ''): string {
  return OPEN + prose + OR + standIn + CLOSE;
}

/** A message with its `sensitive` parts, or with their stand-ins. */
export function disclose(marked: string, rowDetails: boolean): string {
  const [first = '', ...parts] = marked.split(OPEN);
  const pieces = parts.map((part) => {
    const [choices = '', after = ''] = part.split(CLOSE);
    return (choices.split(OR)[rowDetails ? 0 : 1] ?? '') + after;
  });
  return (first + pieces.join('')).trimEnd();
}

export interface Span {
  text: string;
  code: boolean;
}

export function spansOf(prose: string): Span[] {
  const parts = visible(prose).split(/(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)/);
  return parts
    .map((part, index) => ({ text: index % 3 === 2 ? part.replace(/^ (.+) $/, '$1') : part, code: index % 3 === 2 }))
    .filter((span, index) => index % 3 !== 1 && span.text !== '');
}

/** Prose without its backticks, for places that cannot set users' text apart. */
export function bare(prose: string): string {
  return spansOf(prose)
    .map(({ text }) => text)
    .join('');
}

export function listOf(items: string[], most = 12): string {
  const shown = items.length > most ? [...items.slice(0, most), `${whole(items.length - most)} more`] : items;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)!}`;
}

export function quoteAll(items: string[], most?: number): string {
  return listOf(items.map(quote), most);
}

/** Without toLocaleString, whose first call costs more than reading a small file. */
export function whole(count: number): string {
  // A mean over repeats, or a sum of weights, need not be whole.
  return String(Number(count.toFixed(1))).replace(/\B(?=(\d{3})+(\.|$))/g, ',');
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${whole(count)} ${count === 1 ? noun : plural}`;
}

export function percent(share: number): string {
  return `${Number((share * 100).toPrecision(4))}%`;
}

/** The fewest decimals, from three up, at which each pair of unequal numbers prints differently. */
export function decimalsToTell(...pairs: [number, number][]): number {
  let decimals = 3;
  const blurred = ([a, b]: [number, number]): boolean =>
    Math.abs(a - b) > 2e-16 && a.toFixed(decimals) === b.toFixed(decimals);
  while (decimals < 16 && pairs.some(blurred)) decimals += 1;
  return decimals;
}

/** Defuses what a runner would obey in its log: `::` at the start of a line, and `##[` anywhere. */
export function logSafe(text: string): string {
  const safe = text.replaceAll('##[', '##\\[');
  return safe.includes('::') ? safe.replace(/^([^\S\n\r\u2028\u2029]*):(?=:)/gm, '$1:\\') : safe;
}

export function shortRef(ref: string): string {
  return ref.replace(/^refs\/(heads|tags)\//, '');
}

export function shortSha(sha: string): string {
  return quote(sha.slice(0, 7));
}
