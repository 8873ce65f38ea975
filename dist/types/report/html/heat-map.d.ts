import type { Result } from '../../result.js';
export declare function heatMaps(result: Result): string;
