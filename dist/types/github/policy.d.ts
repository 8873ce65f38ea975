import type { Result } from '../result.js';
import type { ActionSettings } from '../settings/parse.js';
import { type Api } from './api.js';
import type { Event } from './event.js';
export interface Target {
    sha: string;
    /** The tag or `baseline-ref` that chose it. */
    ref?: string;
    note?: string;
}
/** Null for a first release. */
export declare function commitToCompareWith(api: Api, { trigger, commit }: Event, { baselineRef }: ActionSettings, failedTags: () => Promise<string[]>): Promise<Target | null>;
export declare function shouldRecord({ trigger }: Event, { record }: ActionSettings, result: Result): boolean;
