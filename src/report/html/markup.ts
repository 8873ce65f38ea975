import { spansOf } from '../../text/prose.js';
import { escapeHtml } from '../escape.js';

export function inline(prose: string): string {
  const arrows = (html: string): string =>
    html.replace(/([▼▲])\s[\d.]+/g, (change, sign) => `<span class="${sign === '▼' ? 'down' : 'up'}">${change}</span>`);
  return spansOf(prose)
    .map(({ text, code }) =>
      code ? `<code>${escapeHtml(text).replace(/_(?=\p{L})/gu, '_<wbr>')}</code>` : arrows(escapeHtml(text)),
    )
    .join('');
}

/** A wide table scrolls on a phone, and can take the focus so that a keyboard scrolls it too. The script shows the hint. */
export function scrolling(label: string, table: string): string {
  return `<p class="hint" hidden>Scroll sideways for more →</p><div class="scroll" tabindex="0" role="group" aria-label="${escapeHtml(label)}">${table}</div>`;
}
