export interface Arguments {
    command: string | undefined;
    /** In camel case, each with every value that it was given. */
    settings: Record<string, string[]>;
    own: Partial<Record<'format' | 'out' | 'help' | 'version', string>>;
}
export declare function parseArguments(args: string[]): Arguments;
