import { type Source } from '../source.js';
import { type Table } from '../table.js';
export declare function openParquet(source: Source): AsyncIterable<Table>;
