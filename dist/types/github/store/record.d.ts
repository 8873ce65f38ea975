import type { Result } from '../../result.js';
import type { StoredSnapshot } from '../../snapshot/format.js';
import type { Api } from '../api.js';
import type { Event } from '../event.js';
/** Returns a note if something had to be left out. */
export declare function recordSnapshot(api: Api, branch: string, event: Event, result: Result, stored: StoredSnapshot): Promise<string[]>;
/** A tag that failed was not released, so the next one must not be measured against it. */
export declare function recordTagOutcome(api: Api, branch: string, name: string, defaultRef: string, tag: string, failed: boolean): Promise<void>;
