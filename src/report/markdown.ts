import { codeSpan, spansOf } from '../text/prose.js';
import type { Block, Chart, Document, Section, TableBlock, Tone } from './document.js';
import { escapeHtml } from './escape.js';

export const COMMENT_LIMIT = 65_536;

const ICONS: Record<Tone, string> = { good: '✅', bad: '❌', unsure: '⚠️', neutral: 'ℹ️' };

/** GitHub finds mentions, references, links, emoji and math after unescaping, so only a code span stops them. */
const LIVE_WORD = /[@#$`]|:\S|www\.|GH-\d/i;

/** Safe for any string: prose from a fork's report is no more trusted than a label is. */
export function inline(prose: string): string {
  const pieces = spansOf(prose).flatMap((span) =>
    span.code
      ? [span]
      : span.text
          .split(/(\s+)/)
          .filter(Boolean)
          .map((text) => ({ text, code: LIVE_WORD.test(text) })),
  );
  return pieces
    .map(({ text, code }, at) =>
      code ? `${pieces[at - 1]?.code ? ' ' : ''}${codeSpan(text)}` : text.replace(/[\\*_[\]<>&~]/g, '\\$&'),
    )
    .join('')
    .trim();
}

/** A pipe parts cells even inside a code span. Parsers disagree on `\\|`, so a word joiner keeps that from arising. */
export function tableCell(prose: string): string {
  return inline(prose).replaceAll('\\|', '\\\u2060|').replaceAll('|', '\\|');
}

function table({ head, rows, leftColumns, keyRow }: TableBlock): string {
  const line = (cells: string[], bold = false): string =>
    `| ${cells
      .map(tableCell)
      .map((cell) => (bold && cell ? `**${cell}**` : cell))
      .join(' | ')} |`;
  const rule = `|${head.map((_, column) => (column < leftColumns ? '---' : '--:')).join('|')}|`;
  return [line(head), rule, ...rows.map((cells, row) => line(cells, row === keyRow))].join('\n');
}

function chart({ title, points }: Chart): string {
  const values = points.map(({ value }) => value);
  const low = Math.floor(Math.min(...values) * 20 - 0.2) / 20;
  const top = Math.ceil(Math.max(...values) * 20 + 0.2) / 20;
  const high = Math.max(...values) > 1 ? top : Math.min(1, top);
  const word = (text: string): string => `"${text.replace(/[^\w .-]/g, '')}"`;
  // Mermaid draws equal labels as one point, and a commit can be recorded and then run again.
  const labels = points.map(
    ({ commit }, at) => commit + ' '.repeat(points.slice(0, at).filter((point) => point.commit === commit).length),
  );
  return [
    '```mermaid',
    '%%{init: {"xyChart": {"width": 800, "height": 240}, "themeVariables": {"xyChart": {"plotColorPalette": "#2f81f7"}}}}%%',
    'xychart-beta',
    `  x-axis [${labels.map(word).join(', ')}]`,
    `  y-axis ${word(title)} ${Math.min(...values) < 0 ? low : Math.max(0, low)} --> ${high}`,
    `  line [${values.map((value) => value.toFixed(4)).join(', ')}]`,
    '```',
  ].join('\n');
}

function blocksOf(blocks: Block[], dropped: Set<Section>, isFolded = false): string[] {
  return blocks.flatMap((block) => {
    switch (block.kind) {
      case 'heading':
        return `#### ${inline(block.text)}`;
      case 'text':
        return `${block.lead ? `**${inline(block.lead)}:** ` : ''}${inline(block.text)}`;
      case 'list':
        return block.items.map((item) => `- ${inline(item)}`).join('\n');
      case 'table':
        return table(block);
      case 'chart':
        return chart(block);
      case 'section':
        if (dropped.has(block)) return [];
        // A fold within a fold hides things twice.
        if (isFolded) return [`**${inline(block.title)}**`, ...blocksOf(block.blocks, dropped, true)];
        return [
          `<details><summary>${escapeHtml(block.title)}</summary>`,
          ...blocksOf(block.blocks, dropped, true),
          '</details>',
        ];
    }
  });
}

function sectionsIn(blocks: Block[]): Section[] {
  return blocks.flatMap((block) => (block.kind === 'section' ? [block, ...sectionsIn(block.blocks)] : []));
}

export interface MarkdownOptions {
  /** Sections are dropped whole, least useful first, until the text has at most this many characters. */
  limit?: number;
  /** The address of the workflow run. It must come from the runner, not from a report. */
  runUrl?: string;
  /** That of the uploaded report.html, likewise. */
  pageUrl?: string;
}

export function toMarkdown(
  { tone, headline, blocks, footer, baseRun }: Document,
  { limit = Infinity, runUrl, pageUrl }: MarkdownOptions = {},
): string {
  const links = [
    pageUrl && `**[Open the full report](${pageUrl})**`,
    runUrl && baseRun && `[The base's run](${runUrl.replace(/\d+$/, String(baseRun))})`,
    runUrl && `[This run](${runUrl})`,
  ].filter(Boolean);
  const textOf = (body: Block[], dropped: Section[]): string => {
    const cut = dropped.length > 0 || body !== blocks ? ['shortened to fit; `report-dir` has the whole report'] : [];
    const small = [...footer, ...cut].map(inline);
    const parts = [
      `### ${ICONS[tone]} ${inline(headline)}`,
      ...blocksOf(body, new Set(dropped)),
      [...links, small.length > 0 && `<sub>${small.join(' · ')}</sub>`].filter(Boolean).join(' · '),
    ];
    return `${parts.filter(Boolean).join('\n\n')}\n`;
  };
  const spare = sectionsIn(blocks).sort((a, b) => b.worth - a.worth);
  let [body, dropped] = [blocks, [] as Section[]];
  let text = textOf(body, dropped);
  while (text.length > limit && body.length > 0) {
    if (spare.length > 0) dropped = [spare.pop()!, ...dropped];
    else body = body.slice(0, -1);
    text = textOf(body, dropped);
  }
  // The last to go may have been too long by itself, so those before it get another try.
  for (const section of dropped.slice(1)) {
    const others = dropped.filter((other) => other !== section);
    const longer = textOf(body, others);
    if (longer.length <= limit) [text, dropped] = [longer, others];
  }
  return text;
}
