/** The latest figure of one name. */
export interface Standing {
    name: string;
    /** The badge's file. */
    badge: string;
    metric: string;
    positiveClass: string | null;
    value: number;
    commit: string;
    date: string;
    trend: number[];
}
export declare function badgeOf(standing: Standing): string;
export declare function storeReadme(standings: Standing[]): string;
