import { type Source } from '../source.js';
export declare function openGzip(source: Source): Generator<Source>;
