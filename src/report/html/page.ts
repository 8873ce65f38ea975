// One self-contained page. Its words are the document's; only the figures are its own.
import { createHash } from 'node:crypto';
import { bare } from '../../text/prose.js';
import type { Result } from '../../model/result.js';
import type { Block, Document, Section, TableBlock } from '../document.js';
import { escapeHtml } from '../escape.js';
import { hasClasses } from '../wording.js';
import { heatMaps } from './heat-map.js';
import { inline, scrolling } from './markup.js';
import { historyPlot, SLIDER_SCRIPT, thresholdExplorer } from './plots.js';
import { STYLE } from './style.js';

const FIGURES = { confusion: heatMaps, threshold: thresholdExplorer };
/** Sections worth less than this start folded. */
const WORTH_OPENING = 5;

function table({ head, rows, leftColumns, keyRow }: TableBlock): string {
  const cells = (tag: string, row: string[]): string =>
    row
      .map((cell, column) => `<${tag}${column < leftColumns ? ' class="words"' : ''}>${inline(cell)}</${tag}>`)
      .join('');
  const body = rows.map((row, at) => `<tr${at === keyRow ? ' class="key"' : ''}>${cells('td', row)}</tr>`).join('\n');
  return scrolling('Table', `<table><thead><tr>${cells('th', head)}</tr></thead><tbody>${body}</tbody></table>`);
}

function section({ title, blocks, worth, figure }: Section, result: Result | undefined): string {
  const drawing = figure && result && hasClasses(result) ? FIGURES[figure](result) : '';
  return `<details${worth >= WORTH_OPENING ? ' open' : ''}><summary>${escapeHtml(title)}</summary>${drawing}${blocksOf(blocks, result)}</details>`;
}

function blocksOf(blocks: Block[], result: Result | undefined): string {
  const html = blocks.map((block) => {
    switch (block.kind) {
      case 'heading':
        return `<h2>${inline(block.text)}</h2>`;
      case 'text':
        return `<p>${inline(block.text)}</p>`;
      case 'list':
        return `<ul>${block.items.map((item) => `<li>${inline(item)}</li>`).join('')}</ul>`;
      case 'table':
        return table(block);
      case 'chart':
        return historyPlot(block);
      case 'section':
        return section(block, block.result ?? result);
    }
  });
  return html.join('\n');
}

export function toHtml({ tone, headline, blocks, footer }: Document, result?: Result): string {
  const script = createHash('sha256').update(SLIDER_SCRIPT).digest('base64');
  const status = result?.status === 'pass' && tone === 'unsure' ? 'inconclusive' : result?.status.replace('-', ' ');
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${script}'">
<title>${escapeHtml(bare(headline))}</title>
<style>${STYLE}</style>
</head>
<body>
<main>
<h1 style="--tone:var(--${tone})">${status ? `<small>${status}</small>` : ''}${inline(headline)}</h1>
${blocksOf(blocks, result)}
</main>
<footer>${inline(footer.join(' · '))}</footer>
</body>
</html>
`;
}
