import { SETTINGS, type ACTION_SETTINGS, type Setting } from './table.js';
type Parsed<Table> = {
    [Key in keyof Table]: Table[Key] extends Setting<infer Value, infer Shape> ? {
        one: Value;
        optional: Value | undefined;
        list: Value[];
    }[Shape] : never;
};
export type Settings = Parsed<typeof SETTINGS>;
export type ActionSettings = Parsed<typeof ACTION_SETTINGS>;
type Given<Value> = Value extends unknown[] ? string | readonly string[] : Value;
/** The settings in camel case. A list is an array, or a string for a single item. */
export type Options = {
    [Key in Exclude<keyof Settings, 'positiveClass'>]?: Given<Settings[Key]>;
} & {
    positiveClass?: string | number | boolean;
};
export declare function parseTable<Table extends Record<string, Setting>>(table: Table, given: Record<string, unknown>): Parsed<Table>;
export declare function parseSettings(given: Record<string, unknown>): Settings;
/** Judging needs more than recording does: a class for every metric that is about one. */
export declare function requirePositiveClass({ positiveClass, metric, rules }: Settings): void;
export {};
