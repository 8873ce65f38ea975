import type { Document } from '../report/document.js';
import type { ActionSettings } from '../settings/parse.js';
import { type Api } from './api.js';
export interface CommentRequest {
    pull: {
        number: number;
        head: string;
    };
    name: string;
    document: Document;
    runUrl: string;
    mode: ActionSettings['comment'];
    status: string;
}
/** Returns the comment's address. A comment that cannot be posted is a warning, and never changes the verdict. */
export declare function keepComment(api: Api, { pull, name, document, runUrl, mode, status }: CommentRequest): Promise<string | undefined>;
