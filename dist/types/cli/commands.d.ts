/** Returns the exit code. */
export declare function runCli(args: string[]): Promise<number>;
