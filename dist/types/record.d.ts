import type { Progress } from './read/collector.js';
import type { Settings } from './settings/parse.js';
/** The bytes of a snapshot file. */
export declare function recordLocally(settings: Settings, onProgress?: Progress): Promise<{
    bytes: Uint8Array;
    notes: string[];
}>;
