import type { Reported } from '../metrics/reported.js';
import type { Snapshot } from '../snapshot/snapshot.js';
import type { Input } from './files.js';
export interface LoadedBaseline {
    baseline: Snapshot | Reported;
    notes: string[];
}
/** A snapshot or a report. Undefined if the files hold predictions. */
export declare function readStoredBaseline({ files: [file, another] }: Input): Promise<LoadedBaseline | undefined>;
