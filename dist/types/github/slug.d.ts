/** A `name` as it stands in paths and comment markers. Different names give different slugs. */
export declare function slugOf(name: string): string;
