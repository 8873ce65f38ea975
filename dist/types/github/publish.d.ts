import type { Document } from '../report/document.js';
import type { Judged } from './gate-run.js';
export declare function publishResult(judged: Judged, rowDetails: boolean): Document;
export declare function publishFailure(name: string, message: string): Document;
