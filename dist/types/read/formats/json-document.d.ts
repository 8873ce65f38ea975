import { type FormatOptions, type Table } from '../table.js';
export declare function tableOfDocument(name: string, document: unknown, options: FormatOptions): Promise<Table>;
