import { type Api } from './api.js';
import type { Entry } from './store/read.js';
export interface Ancestor {
    entry: Entry;
    /** In commits. */
    distance: number;
}
export declare function nearestRecorded(api: Api, entries: Entry[], sha: string): Promise<Ancestor | undefined>;
