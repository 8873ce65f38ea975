import type { Result } from '../../result.js';
import type { Document } from '../document.js';
export declare function toHtml({ tone, headline, blocks, footer }: Document, result?: Result): string;
