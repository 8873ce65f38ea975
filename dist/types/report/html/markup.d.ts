export declare function inline(prose: string): string;
/** A wide table scrolls on a phone, and can take the focus so that a keyboard scrolls it too. */
export declare function scrolling(label: string, table: string): string;
