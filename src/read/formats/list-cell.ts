// A cell that holds a list: a real one, or one that JSON, Python or NumPy wrote as text.

const NUMBER = String.raw`[+-]?(?:(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?|nan|inf(?:inity)?)`;
const QUOTED = String.raw`"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'`;
const VALUE = `${QUOTED}|${NUMBER}|true|false|null|none`;
/** NumPy 2 prints its scalars as `np.float32(0.5)`, and its arrays without commas. */
const ITEM = new RegExp(String.raw`(?:np\.\w+\((${VALUE})\)|(${VALUE}))(?:\s*,\s*|\s+|$)`, 'giy');

function textOfItem(item: string): string {
  if (/^(null|none)$/i.test(item)) return '';
  if (!/^["']/.test(item)) return item;
  return item
    .slice(1, -1)
    .replace(
      /\\(?:u([\da-f]{4})|(["'\\/]))/gi,
      (_, code?: string, mark?: string) => mark ?? String.fromCharCode(parseInt(code!, 16)),
    );
}

/** A list, or Python's tuple or set. Those two need a comma or a quote, because `(1)` may be a label. */
const BRACKETED = /^(\[.*\]|\((['"].*|[^,]*,.*)?\)|\{(['"].*|[^,]*,.*)\})$/s;

/** Undefined for a cell that is no list. In text, words need quotes: `[CLS]` is a label. */
export function listItems(cell: unknown): unknown[] | undefined {
  if (typeof cell !== 'string') return Array.isArray(cell) ? cell : undefined;
  const text = cell.trim();
  if (text === 'set()') return [];
  if (!BRACKETED.test(text)) return undefined;
  const inner = text.slice(1, -1).trim();
  const matches = [...inner.matchAll(ITEM)];
  const isWhole = matches.reduce((length, [match]) => length + match.length, 0) === inner.length;
  return isWhole ? matches.map(([, wrapped, bare]) => textOfItem(wrapped ?? bare!)) : undefined;
}
