import type { Result } from '../result.js';
import { type Block, type Tone } from './document.js';
export declare function headlineOf(result: Result): {
    tone: Tone;
    headline: string;
};
export declare function reasonBlocks(result: Result): Block[];
export declare function accuracyCaveat({ trivial: [majority], candidate, findings }: Result): string[];
export declare function footerOf({ origin, comparison, candidate, acceptance }: Result): string[];
