export interface InputFile {
    /** What messages call it. */
    name: string;
    path: string;
    size: number;
    /** The bytes of a pipe, which can be read only once. */
    content?: Uint8Array;
}
export interface Input {
    files: InputFile[];
    notes: string[];
}
/** A folder that patterns start from, and what messages put before the names of its files. */
export interface Root {
    path: string;
    prefix: string;
}
/** So that part-2 comes before part-10, on every machine. */
export declare function inNaturalOrder(names: string[]): string[];
/** The data files among the contents of a folder or archive, in order. Says in `notes` what it passed over. */
export declare function dataFilesAmong(contents: string[], container: string, notes: string[]): string[];
export declare function withSlashes(name: string): string;
/** The files that paths, globs and folders stand for, each once. Every pattern must find something. */
export declare function findFiles(setting: string, patterns: string[], roots?: Root[]): Promise<Input>;
