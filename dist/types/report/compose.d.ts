import type { Result } from '../result.js';
import { type Document } from './document.js';
export declare function documentOf(result: Result, roomy?: boolean): Document;
/** A run that ended without a verdict. */
export interface Failure {
    schema: 1;
    status: 'error';
    name: string;
    message: string;
}
export declare function failureDocument({ name, message }: Failure): Document;
