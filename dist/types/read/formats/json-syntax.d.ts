/** Whether the text may hold what `JSON.parse` would refuse or round. */
export declare function needsRepair(text: string): boolean;
/** Undefined if the text is not JSON. The parser's own message is of no use: it may quote rows. */
export declare function tryParseJson(text: string, repairs?: boolean): unknown;
/** The text before the fault, as far as the parser tells where that is. */
export declare function textBeforeFault(text: string): string;
export declare function guardKeyOrder(text: string): string;
export declare function unguarded(key: string): string;
