import type { Progress } from '../read/collector.js';
import type { LineUp } from '../report/line-up.js';
import { type Settings } from '../settings/parse.js';
export declare function lineUp(given: Settings, onProgress?: Progress): Promise<LineUp>;
