import { type Api } from './api.js';
export interface TrackedFile {
    path: string;
    sha: string;
}
/** The pattern from the root of the checkout, which need not be the workspace. */
export declare function pathInRepository(pattern: string): string;
export declare function trackedFiles({ rest, repo }: Api, commit: string, pattern: string): Promise<TrackedFile[]>;
export declare function downloadFiles(api: Api, files: TrackedFile[], folder: string): Promise<void>;
