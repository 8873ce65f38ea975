// One self-contained page. Its words are the document's; only the figures are its own.
import { createHash } from 'node:crypto';
import { bare } from '../../text/prose.js';
import type { Result } from '../../model/result.js';
import type { Block, Document, Section, TableBlock } from '../document.js';
import { escapeHtml } from '../escape.js';
import { hasClasses } from '../wording.js';
import { heatMaps } from './heat-map.js';
import { inline, scrolling } from './markup.js';
import { calibrationPlot, historyPlot, thresholdExplorer } from './plots.js';
import { SCRIPT } from './script.js';
import { STYLE } from './style.js';

const FIGURES = { confusion: heatMaps, threshold: thresholdExplorer, calibration: calibrationPlot };
const WORTH_SORTING = 8;

function table({ title, head, rows, leftColumns, keyRow, closingRows = 0 }: TableBlock): string {
  const kind = (column: number): string => (column < leftColumns ? ' class="words"' : '');
  const heading = (cell: string): string =>
    rows.length > WORTH_SORTING && cell ? `<button>${inline(cell)}</button>` : inline(cell);
  const lines = rows.map(
    (row, at) =>
      `<tr${at === keyRow ? ' class="key"' : ''}>${row.map((cell, column) => `<td${kind(column)}>${inline(cell)}</td>`).join('')}</tr>`,
  );
  const top = head.map((cell, column) => `<th scope="col"${kind(column)}>${heading(cell)}</th>`).join('');
  const foot = lines.splice(lines.length - closingRows).join('\n');
  return scrolling(
    title,
    `<table aria-label="${escapeHtml(title)}"><thead><tr>${top}</tr></thead><tbody>${lines.join('\n')}</tbody>${foot && `<tfoot>${foot}</tfoot>`}</table>`,
  );
}

function section({ title, blocks, figure }: Section, result: Result | undefined, level: number): string {
  const drawing = figure && result && hasClasses(result) ? FIGURES[figure](result) : '';
  const rest = blocks.filter((block) => !(drawing && block.kind === 'table' && block.isDrawn));
  return `<section><h${level}>${escapeHtml(title)}</h${level}>${drawing}${blocksOf(rest, result, level + 1)}</section>`;
}

function blocksOf(blocks: Block[], result: Result | undefined, top = 2): string {
  const level = blocks.some(({ kind }) => kind === 'heading') ? top + 1 : top;
  const html = blocks.map((block) => {
    switch (block.kind) {
      case 'heading':
        return `<h${top}>${inline(block.text)}</h${top}>`;
      case 'text':
        return `<p>${block.lead ? `<b>${escapeHtml(block.lead)}:</b> ` : ''}${inline(block.text)}</p>`;
      case 'list':
        return `<ul>${block.items.map((item) => `<li>${inline(item)}</li>`).join('')}</ul>`;
      case 'table':
        return table(block);
      case 'chart':
        return historyPlot(block);
      case 'section':
        return section(block, block.result ?? result, level);
    }
  });
  return html.join('\n');
}

export function toHtml({ tone, headline, blocks, footer }: Document, result?: Result): string {
  const script = createHash('sha256').update(SCRIPT).digest('base64');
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
<script>${SCRIPT}</script>
</body>
</html>
`;
}
