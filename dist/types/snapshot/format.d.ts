import type { Snapshot } from './snapshot.js';
/** Two parts, so that a store can keep the keys of an unchanged test set once. A file is one after the other. */
export interface StoredSnapshot {
    main: Buffer;
    keys: Buffer | null;
}
export declare function encodeSnapshot(snapshot: Snapshot, rowDetails: boolean): StoredSnapshot;
export declare function joinParts({ main, keys }: StoredSnapshot): Buffer;
/** `name` says in messages which snapshot this is, and `remedy` what to do if it is damaged. */
export declare function decodeSnapshot(bytes: Buffer, name: string, remedy?: string): Snapshot;
