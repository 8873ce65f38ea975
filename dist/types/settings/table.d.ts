import { type Kind } from './values.js';
type Shape = 'one' | 'optional' | 'list';
export interface Setting<Value = unknown, Form extends Shape = Shape> {
    kind: Kind<Value>;
    shape: Form;
    about: string;
    default?: string;
}
export declare const SETTINGS: {
    predictions: Setting<string, "list">;
    positiveClass: Setting<string, "optional">;
    baseline: Setting<string, "optional">;
    name: Setting<string, "one">;
    metric: Setting<string, "one">;
    tolerance: Setting<number, "one">;
    confidence: Setting<number, "optional">;
    rules: Setting<import("./rule.js").Rule, "list">;
    allowTestSetChange: Setting<boolean, "one">;
    truthColumn: Setting<string, "optional">;
    predictionColumn: Setting<string, "optional">;
    scoreColumn: Setting<string, "optional">;
    idColumn: Setting<string, "list">;
    countColumn: Setting<string, "optional">;
    truthFile: Setting<string, "optional">;
    threshold: Setting<number, "optional">;
    labelMap: Setting<import("./values.js").Mapping, "list">;
    caseSensitive: Setting<boolean, "one">;
    where: Setting<import("./values.js").Condition, "list">;
    sliceBy: Setting<string, "list">;
    showColumns: Setting<string, "list">;
    rowDetails: Setting<boolean | "auto", "one">;
};
export declare const ACTION_SETTINGS: {
    artifact: Setting<string, "optional">;
    baselineRef: Setting<string, "optional">;
    storeBranch: Setting<string, "one">;
    record: Setting<boolean | "auto", "one">;
    requireBaseline: Setting<boolean, "one">;
    acceptLabel: Setting<string, "one">;
    accept: Setting<boolean, "one">;
    comment: Setting<"always" | "on-failure" | "never", "one">;
    failOnRegression: Setting<boolean, "one">;
    token: Setting<string, "optional">;
};
export declare const OUTPUTS: {
    status: string;
    f1: string;
    precision: string;
    recall: string;
    'baseline-f1': string;
    delta: string;
    'comment-url': string;
    'report-dir': string;
};
export declare function flagName(key: string): string;
export {};
