import { UserError } from '../errors.js';
import type { Settings } from '../settings/parse.js';
import type { Condition } from '../settings/values.js';
import { type Role } from './names.js';
export interface Header {
    file: string;
    names: string[];
}
/** What a file holds: everything, or one half when there is a `truth-file`. */
export type Holds = 'both' | 'predictions' | 'truth';
/** Positions in the header. */
export interface Plan {
    truth: number[][];
    prediction: number[][];
    /** Columns that may be scores. */
    scores: number[];
    count: number[];
    id: number[];
    /** The id is an unnamed index, and counts only if its values are unique. */
    idIsIndex: boolean;
    /** By the name that the setting gave. */
    slices: Map<string, number>;
    shown: Map<string, number>;
    where: (Condition & {
        position: number;
    })[];
    /** Columns without a role, which are read when the predictions may have to come from scores. */
    others: number[];
}
export declare function columnTitle({ names }: Header, position: number): string;
/** The header is evidence only: in a file without one, it is a row of data. */
export declare function columnError(header: Header, problem: string): UserError;
export declare function ambiguous(header: Header, role: Role, positions: number[]): UserError;
export declare function noSuchColumn(header: Header, setting: string, given: string): UserError;
export declare function isNone(given: string | undefined): boolean;
export declare function planColumns(header: Header, settings: Settings, holds: Holds, readOthers: boolean): Plan;
