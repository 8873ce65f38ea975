import type { Result } from '../result.js';
import { type Block } from './document.js';
export declare const FEW_CLASSES = 10;
/** At most `most` classes: all in their order, or else those of most concern. */
export declare function classReport(result: Result, most?: number): Block[];
export declare function confusionBlocks(result: Result): Block[];
