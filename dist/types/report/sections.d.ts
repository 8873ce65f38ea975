import type { ModelSummary, Ranking, Rates, Result } from '../result.js';
import { type Block, type Section, type TableBlock } from './document.js';
export declare function sliceBlocks(result: Result, most: number): Block[];
export declare function ratesAt({ positives, negatives }: Ranking, { tp, fp }: {
    tp: number;
    fp: number;
}): Rates;
export declare function modelTable(models: ModelSummary[], { metric, positiveClass }: Pick<Result, 'metric' | 'positiveClass'>): TableBlock;
/** A page of its own has room for more rows than a comment does. */
export declare function detailSections(result: Result, roomy: boolean): Section[];
