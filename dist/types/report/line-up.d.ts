import type { ModelSummary, Result } from '../result.js';
import { type Document } from './document.js';
export interface LineUp extends Pick<Result, 'schema' | 'metric' | 'positiveClass' | 'trivial' | 'notes'> {
    rows: number;
    /** Best first. */
    models: (ModelSummary & {
        scores: Result['candidate'];
    })[];
}
export declare function lineUpDocument(lineUp: LineUp): Document;
