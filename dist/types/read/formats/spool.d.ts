import type { Source } from '../source.js';
/** Gives formats that are read from the end a file on disk, which is temporary if the source is a stream. */
export declare function onDisk<Item>(source: Source, read: (file: string) => AsyncIterable<Item>): AsyncGenerator<Item>;
