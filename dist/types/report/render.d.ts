import type { ModelReport, Reports, Result } from '../model/result.js';
import type { Document } from './document.js';
import { type Terminal } from './text.js';
export declare const FORMATS: readonly ["text", "markdown", "json", "html"];
export type Format = (typeof FORMATS)[number];
export declare function toJson(data: unknown): string;
/** `result` adds the figures that only HTML can draw. */
export declare function renderDocument(document: Document, format: Exclude<Format, 'json'>, result?: Result, terminal?: Terminal): Promise<string>;
export declare function renderResult(report: ModelReport | Reports, format: Format, terminal?: Terminal): Promise<string>;
