export interface TableBlock {
    kind: 'table';
    head: string[];
    rows: string[][];
    /** How many columns are aligned left. The rest hold figures. */
    leftColumns: number;
    /** The row that the verdict is about. */
    keyRow?: number;
}
export interface Chart {
    kind: 'chart';
    /** A metric's title, never users' text. */
    title: string;
    points: {
        commit: string;
        value: number;
    }[];
}
export interface Section {
    kind: 'section';
    title: string;
    blocks: Block[];
    /** When space runs out, the lowest goes first. */
    worth: number;
    /** What a format that can draw should add. */
    figure?: 'confusion' | 'threshold';
}
export type Block = {
    kind: 'text';
    text: string;
} | {
    kind: 'list';
    items: string[];
} | TableBlock | Chart | Section;
export type Tone = 'good' | 'bad' | 'unsure' | 'neutral';
export interface Document {
    tone: Tone;
    headline: string;
    blocks: Block[];
    footer: string[];
}
export declare function paragraph(...sentences: (string | false | null | undefined)[]): Block[];
export declare function bullets(items: string[]): Block[];
export declare function section(title: string, worth: number, blocks: Block[], figure?: Section['figure']): Section[];
