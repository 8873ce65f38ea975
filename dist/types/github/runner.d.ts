import { type OUTPUTS, type Setting } from '../settings/table.js';
/** A summary over 1 MiB is dropped whole, and a character can take three bytes. */
export declare const SUMMARY_LIMIT = 340000;
export declare function inputsFor(table: Record<string, Setting>): Record<string, string | string[]>;
export declare function setOutputs(outputs: Partial<Record<keyof typeof OUTPUTS, string | number>>): void;
export declare function log(text: string): void;
export declare function warn(message: string): void;
export declare function failStep(message: string): void;
export declare function writeSummary(markdown: string): void;
/** Outside the workspace, and emptied by the runner when the job ends. */
export declare function temporaryFolder(): string;
