import { type Source } from '../source.js';
import type { FormatOptions, Table } from '../table.js';
/** The tables in a source. Read each to its end before asking for the next. */
export declare function tablesIn(unread: Source, options: FormatOptions, depth?: number): AsyncGenerator<Table>;
