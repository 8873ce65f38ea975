export declare const SIGNATURE = "F1GATE\0";
export declare function isSnapshot(head: Uint8Array): boolean;
