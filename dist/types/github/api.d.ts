import { getOctokit } from '@actions/github';
import { UserError } from '../errors.js';
type Octokit = ReturnType<typeof getOctokit>;
export interface Api {
    rest: Octokit['rest'];
    paginate: Octokit['paginate'];
    repo: {
        owner: string;
        repo: string;
    };
}
export declare class ApiError extends UserError {
    readonly status: number;
    /** A fault of GitHub's or the network's, after which a write may or may not have happened. */
    readonly unclear: boolean;
    constructor(message: string, status: number);
}
/** Random, so that jobs which collided do not collide again. */
export declare function backOff(attempt: number): Promise<void>;
export declare function connect(token: string | undefined): Api;
export declare function hasStatus(error: unknown, ...statuses: number[]): error is ApiError;
/** Undefined where GitHub answers with one of `statuses`. */
export declare function unless<Value>(statuses: number[], request: Promise<Value>): Promise<Value | undefined>;
/** Always base64: other media types are decoded as text. */
export declare function readBlob({ rest, repo }: Api, sha: string): Promise<Buffer>;
export {};
