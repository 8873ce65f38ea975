export declare function runAction(): Promise<void>;
