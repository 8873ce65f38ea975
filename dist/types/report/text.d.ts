import type { Document } from './document.js';
export interface Terminal {
    colour: boolean;
    /** Prose wraps at this many characters. */
    width: number;
}
export declare function toText({ tone, headline, blocks, footer }: Document, { colour, width }?: Terminal): string;
