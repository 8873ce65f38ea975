import type { Direction } from '../model/result.js';
import { SETTINGS, type ACTION_SETTINGS, type Setting } from './table.js';
type Parsed<Table> = {
    [Key in keyof Table]: Table[Key] extends Setting<infer Value, infer Shape> ? {
        one: Value;
        optional: Value | undefined;
        list: Value[];
    }[Shape] : never;
};
type GivenSettings = Parsed<typeof SETTINGS>;
/** Settings as they were written, under the names that the action gives them. */
export type SettingTexts = Record<string, string[]>;
export type Settings = Omit<GivenSettings, 'rowDetails' | 'direction'> & {
    direction: Direction;
    /** The columns whose slices a report lists. `sliceBy` also has those that only a rule's `where` reads. */
    listedSlices: string[];
    rowDetails: boolean;
    /** Those that bear on the verdict and were set, for a snapshot to keep. */
    texts: SettingTexts;
};
export type ActionSettings = Parsed<typeof ACTION_SETTINGS>;
type Given<Value> = Value extends unknown[] ? string | readonly string[] : Value;
/** The settings in camel case. A list is an array, or a string for a single item. */
export type Options = {
    [Key in Exclude<keyof GivenSettings, 'positiveClass'>]?: Given<GivenSettings[Key]>;
} & {
    positiveClass?: string | number | boolean;
};
export declare function textsOf(given: unknown): string[];
export declare function parseTable<Table extends Record<string, Setting>>(table: Table, given: Record<string, unknown>): Parsed<Table>;
export declare function parseSettings(given: Record<string, unknown>, isPublic?: boolean): Settings;
/** A snapshot's settings, to read and judge today's files by. Null if this release cannot make sense of them. */
export declare function settingsFrom(texts: SettingTexts, today: Settings): Settings | null;
/** The first metric in use that takes scores for probabilities. */
export declare function probabilityMetric({ metric, rules }: Settings): string | undefined;
/** Judging needs more than recording does: a class for every metric that is about one. Figures have no classes. */
export declare function requirePositiveClass({ positiveClass, metric, rules }: Settings): void;
export {};
