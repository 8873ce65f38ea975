import { type Source } from '../source.js';
import type { FormatOptions } from '../table.js';
/** The files of an archive that `choose` picks, under their own names. yauzl refuses names that lead outside. */
export declare function zipEntries(file: string, name: string, choose: (names: string[]) => string[]): AsyncGenerator<Source>;
export declare function openZip(source: Source, { notes }: FormatOptions): AsyncGenerator<Source>;
