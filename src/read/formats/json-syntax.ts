// JSON as Python writes it: with bare NaN and Infinity, and with integers too long for a double.

import { messageOf } from '../../text/errors.js';

// A string that is never closed is taken whole, or each quote inside it would start the search again.
const STRING_OR_ODDITY = /"[^"\\]*(?:\\.[^"\\]*)*"?|NaN|-?Infinity|(?<![\d.eE+-])-?\d{16,}(?![\d.eE])/g;

function repair(text: string): string {
  return text.replace(STRING_OR_ODDITY, (token) => {
    if (token.startsWith('"')) return token;
    return token === 'NaN' ? 'null' : `"${token}"`;
  });
}

/** Whether the text may hold what `JSON.parse` would refuse or round. */
export function needsRepair(text: string): boolean {
  // Spelled out, the digits let V8 skip ahead. The slower second pattern tells an integer from a long fraction.
  const hasLongInteger = /\d\d\d\d\d\d\d\d\d{8}/.test(text) && /[:,[\s-]\d{16}/.test(text);
  return hasLongInteger || text.includes('NaN') || text.includes('Infinity');
}

/** Undefined if the text is not JSON. The parser's own message is of no use: it may quote rows. */
export function tryParseJson(text: string, repairs = needsRepair(text)): unknown {
  try {
    return JSON.parse(repairs ? repair(text) : text);
  } catch {
    return undefined;
  }
}

/** The text before the fault, as far as the parser tells where that is. */
export function textBeforeFault(text: string): string {
  const repaired = repair(text);
  try {
    JSON.parse(repaired);
  } catch (error) {
    const message = messageOf(error);
    const near = /^Unexpected token .*?"(.+)"(\.\.\.)? is not valid JSON$/s.exec(message)?.[1];
    const position =
      near === undefined
        ? Number(/at position (\d+)/.exec(message)?.[1] ?? Infinity)
        : repaired.indexOf(near) + near.length / 2;
    return repaired.slice(0, position).trimEnd();
  }
  return '';
}

// Objects reorder keys that are whole numbers, but a pandas index keeps its rows in order under such keys.
const KEY_GUARD = '\ue000';

export function guardKeyOrder(text: string): string {
  return text.replace(/([{,]\s*")(?=\d+"\s*:)/g, `$1${KEY_GUARD}`);
}

export function unguarded(key: string): string {
  return key.replace(KEY_GUARD, '');
}
