import { eastAsianWidth } from 'get-east-asian-width';
import picocolors from 'picocolors';
import { bare, spansOf } from '../text/prose.js';
import type { Block, Document, TableBlock, Tone } from './document.js';

type Colours = ReturnType<typeof picocolors.createColors>;

const MARKS: Record<Tone, [mark: string, colour: 'green' | 'red' | 'yellow' | 'blue']> = {
  good: ['✔', 'green'],
  bad: ['✘', 'red'],
  unsure: ['!', 'yellow'],
  neutral: ['•', 'blue'],
};
const LISTED_ROWS = 15;
const SCREEN_LINES = 30;
/** A terminal cannot fold, so it leaves out the sections that repeat or merely extend what it shows. */
const WORTH_A_TERMINAL = 4;

export interface Terminal {
  colour: boolean;
  /** Prose wraps at this many characters. */
  width: number;
}

function widthOf(text: string): number {
  let width = 0;
  for (const character of text) width += eastAsianWidth(character.codePointAt(0)!);
  return width;
}

/** Users' text keeps its backticks where no colour sets it apart. */
function wrap(prose: string, paint: Colours, width: number, indent = ''): string {
  const mark = (text: string): string => (paint.isColorSupported ? paint.cyan(text) : `\`${text}\``);
  const words = spansOf(prose)
    .map(({ text, code }) => (code ? mark(text) : text.replaceAll(' ', '\0')))
    .join('')
    .split('\0');
  const lines = [{ text: '', width: 0 }];
  for (const word of words) {
    const size = widthOf(word.replace(/\p{Cc}\[\d+m/gu, '')) + 1;
    if (lines.at(-1)!.width > 0 && lines.at(-1)!.width + size + indent.length > width)
      lines.push({ text: '', width: 0 });
    lines.at(-1)!.text += `${word} `;
    lines.at(-1)!.width += size;
  }
  return lines.map(({ text }) => text.trimEnd()).join(`\n${indent}`);
}

function table({ head, rows, leftColumns, keyRow }: TableBlock, paint: Colours, most: number): string {
  const cells = [head, ...rows.slice(0, most)].map((row) => row.map(bare));
  const widths = head.map((_, column) => Math.max(...cells.map((row) => widthOf(row[column] ?? ''))));
  const lines = cells.map((row, at) => {
    const padded = row.map((cell, column) => {
      const padding = ' '.repeat(widths[column]! - widthOf(cell));
      const text = cell
        .replaceAll('\u00a0', ' ')
        .replace(/▼ [\d.]+/, paint.red)
        .replace(/▲ [\d.]+/, paint.green);
      return column < leftColumns ? text + padding : padding + text;
    });
    const line = `  ${padded.join('   ')}`.trimEnd();
    return at === 0 ? paint.dim(line) : at - 1 === keyRow ? paint.bold(line) : line;
  });
  return [...lines, ...(rows.length > most ? [paint.dim(`  … and ${rows.length - most} more`)] : [])].join('\n');
}

function blocksOf(blocks: Block[], paint: Colours, width: number, most: number): string[] {
  return blocks.flatMap((block) => {
    switch (block.kind) {
      case 'heading':
        return paint.bold(wrap(block.text, paint, width));
      case 'text':
        return wrap(block.lead ? `${block.lead}: ${block.text}` : block.text, paint, width);
      case 'list':
        return block.items.map((item) => `- ${wrap(item, paint, width, '  ')}`).join('\n');
      case 'table':
        return table(block, paint, most);
      case 'chart':
        return [];
      case 'section':
        if (block.blocks.every(({ kind }) => kind === 'section')) return blocksOf(block.blocks, paint, width, most);
        return block.worth < WORTH_A_TERMINAL
          ? []
          : `${paint.bold(block.title)}\n${blocksOf(block.blocks, paint, width, LISTED_ROWS).join('\n\n')}`;
    }
  });
}

export function toText(
  { tone, headline, blocks, footer }: Document,
  { colour, width }: Terminal = { colour: false, width: 120 },
): string {
  const paint = picocolors.createColors(colour);
  const [mark, hue] = MARKS[tone];
  const title = paint.bold(paint[hue](`${mark} ${colour ? bare(headline) : wrap(headline, paint, Infinity)}`));
  const small = footer.length > 0 ? [paint.dim(bare(footer.join(' · ')))] : [];
  const report = [title, ...blocksOf(blocks, paint, width, Infinity), ...small].join('\n\n');
  // The end is what stays on the screen.
  return report.split('\n').length > SCREEN_LINES ? `${report}\n${title}\n` : `${report}\n`;
}
