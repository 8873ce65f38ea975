import type { Document } from './document.js';
export declare const COMMENT_LIMIT = 65536;
/** Safe for any string: prose from a fork's report is no more trusted than a label is. */
export declare function inline(prose: string): string;
export interface MarkdownOptions {
    /** Sections are dropped whole, least useful first, until the text has at most this many characters. */
    limit?: number;
    /** The address of the workflow run. It must come from the runner, not from a report. */
    runUrl?: string;
}
export declare function toMarkdown({ tone, headline, blocks, footer }: Document, { limit, runUrl }?: MarkdownOptions): string;
