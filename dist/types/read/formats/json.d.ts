import { type FormatOptions, type Table } from '../table.js';
import { type TextReader } from './text.js';
export declare function looksLikeJson(text: string): boolean;
export declare function openJson(reader: TextReader, options: FormatOptions): Promise<Table>;
