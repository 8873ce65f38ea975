import type { Reported } from '../metrics/reported.js';
export declare function looksLikeReport(head: Uint8Array): boolean;
export declare function parseReport(name: string, bytes: Uint8Array): Reported;
