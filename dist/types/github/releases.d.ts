import type { Api } from './api.js';
/** Undefined for a first release. */
export declare function previousRelease({ rest, repo, paginate }: Api, tag: string, failedTags: string[]): Promise<string | undefined>;
