import type { Snapshot } from '../../snapshot/snapshot.js';
import { type Api } from '../api.js';
import { type Event } from '../event.js';
export declare const FORMAT = 1;
/** Marks a branch as ours, and holds what its README shows. */
export declare const MARKER_FILE = ".f1-gate-store";
export interface Part {
    blob: string;
    checksum: string;
}
export interface Entry {
    commit: string;
    /** The commit's date, which orders entries whenever their runs finished. */
    date: string;
    ref: string;
    recorded: string;
    run: Event['run'];
    metric: string;
    positiveClass: string | null;
    value: number;
    main: Part;
    keys: Part | null;
}
/** What is recorded under one name. */
export interface Index {
    format: number;
    /** Oldest commit first. */
    entries: Entry[];
    failedTags: string[];
}
export interface Store {
    branch: string;
    name: string;
    /** Undefined until the branch exists. */
    head: {
        commit: string;
        markerBlob: string;
    } | undefined;
    index: Index;
}
export declare function indexPath(name: string): string;
export declare function readStoreFile<Content extends {
    format: number;
}>(api: Api, branch: string, file: {
    path: string;
    sha: string;
}, isWhole: (content: Content) => boolean): Promise<Content>;
export declare function openStore(api: Api, branch: string, name: string): Promise<Store>;
export declare function loadSnapshot(api: Api, { commit, main, keys }: Entry): Promise<Snapshot>;
/** Recent values of one metric on one branch, oldest first. */
export declare function trendOf(entries: Entry[], ref: string, like: Pick<Entry, 'metric' | 'positiveClass'>): {
    commit: string;
    value: number;
}[];
