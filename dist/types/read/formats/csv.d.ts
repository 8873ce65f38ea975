import { type FormatOptions, type Table } from '../table.js';
import { type TextReader } from './text.js';
export declare function openCsv(reader: TextReader, options: FormatOptions): Promise<Table>;
