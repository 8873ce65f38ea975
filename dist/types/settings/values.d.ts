export interface Kind<Value> {
    parse: (text: string) => Value | undefined;
    /** Finishes the sentence "It must be …". */
    expected: string;
    /** A JSON Schema of the value, if an editor can check more than that it is text. */
    schema?: object;
}
export declare function text(expected: string, pattern?: RegExp): Kind<string>;
export declare function number(expected: string, allows: (value: number) => boolean): Kind<number>;
export declare function choice<const Choice extends string>(...choices: Choice[]): Kind<Choice>;
export declare const flag: Kind<boolean>;
export declare const autoOrFlag: Kind<boolean | 'auto'>;
export declare const numberOrOff: Kind<number | 'off'>;
export declare const pattern: Kind<string>;
export interface Mapping {
    from: string;
    to: string;
}
export declare const mapping: Kind<Mapping>;
export interface Condition {
    column: string;
    equals: boolean;
    value: string;
}
export declare const condition: Kind<Condition>;
