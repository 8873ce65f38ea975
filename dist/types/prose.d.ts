/** Spells out line breaks, terminal escapes and direction overrides. */
export declare function visible(text: string): string;
export declare function codeSpan(text: string): string;
/** Users' text, ready to stand in a message. Long text loses its middle, since paths differ at the end. */
export declare function quote(text: string): string;
export interface Span {
    text: string;
    code: boolean;
}
export declare function spansOf(prose: string): Span[];
export declare function listOf(items: string[], most?: number): string;
export declare function quoteAll(items: string[], most?: number): string;
/** Without toLocaleString, whose first call costs more than reading a small file. */
export declare function whole(count: number): string;
export declare function counted(count: number, noun: string, plural?: string): string;
export declare function percent(share: number): string;
/** The fewest decimals, from three up, at which each pair of unequal numbers prints differently. */
export declare function decimalsToTell(...pairs: [number, number][]): number;
/** Defuses what a runner would obey in its log: `::` at the start of a line, and `##[` anywhere. */
export declare function logSafe(text: string): string;
