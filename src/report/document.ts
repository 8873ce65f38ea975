// What a report says, apart from how it looks. Every string is prose, with users' text in code spans.
import type { Result } from '../model/result.js';

export interface TableBlock {
  kind: 'table';
  /** Its name for a screen reader. */
  title: string;
  head: string[];
  rows: string[][];
  /** How many columns are aligned left. The rest hold figures. */
  leftColumns: number;
  /** The section's figure shows the same. */
  isDrawn?: boolean;
  /** How many of the last rows sum up the others, and stay last when those are sorted. */
  closingRows?: number;
  /** The row that the verdict is about. */
  keyRow?: number;
}

export interface Chart {
  kind: 'chart';
  /** Plain text, which may be a user's name for a figure. */
  title: string;
  points: { commit: string; value: number }[];
}

export interface Section {
  kind: 'section';
  title: string;
  blocks: Block[];
  /** When space runs out, the lowest goes first. */
  worth: number;
  /** What a format that can draw should add. */
  figure?: 'confusion' | 'threshold' | 'calibration';
  /** Whose figures to draw, in a document of several models. */
  result?: Result;
}

export type Block =
  | { kind: 'heading'; text: string }
  | { kind: 'text'; text: string; lead?: string }
  | { kind: 'list'; items: string[] }
  | TableBlock
  | Chart
  | Section;

export type Tone = 'good' | 'bad' | 'unsure' | 'neutral';

export interface Document {
  tone: Tone;
  headline: string;
  blocks: Block[];
  footer: string[];
  /** The id of the base's run, to link to. */
  baseRun?: number;
}

export function paragraph(...sentences: (string | false | null | undefined)[]): Block[] {
  const text = sentences.filter(Boolean).join(' ');
  return text === '' ? [] : [{ kind: 'text', text }];
}

/** A paragraph that opens with a few words in bold. */
export function led(lead: string, ...sentences: (string | false | null | undefined)[]): Block[] {
  return paragraph(...sentences).map((block) => ({ ...block, lead }));
}

export function bullets(items: string[]): Block[] {
  return items.length > 1 ? [{ kind: 'list', items }] : paragraph(...items);
}

export function section(title: string, worth: number, blocks: Block[], figure?: Section['figure']): Section[] {
  return blocks.length === 0 ? [] : [{ kind: 'section', title, worth, blocks, figure }];
}
