export type Role = 'truth' | 'prediction' | 'score' | 'id' | 'count';
export declare function squash(name: string): string;
/** The positions of the columns whose names fit a role, best tier first. */
export declare function tiersFor(role: Role, header: string[]): number[][];
export declare function hasKnownName(name: string): boolean;
/** The index that pandas and R write first, which pandas also names when it reads it back or writes Parquet. */
export declare function findUnnamedIndex(header: string[]): number | undefined;
/** The columns that a setting could mean: by exact name or dotted path, by position as `#3`, or by loose name. */
export declare function columnsCalled(given: string, header: string[]): number[];
/** The ways to read a column's name as a prefix and a class. */
export declare function splitScoreName(name: string): {
    prefix: string;
    label: string;
}[];
export type ClassInName = (name: string) => {
    code: number;
    prefix: string;
} | undefined;
/** Finds the class that a score column is named after. Punctuation is ignored only where no two classes then blur. */
export declare function classInName(labels: string[], caseSensitive: boolean): ClassInName;
