import type { ActionSettings } from '../settings/parse.js';
import type { Api } from './api.js';
import { type FinishedRun } from './event.js';
export declare function postReports(api: Api, run: FinishedRun, { artifact: pattern, comment: mode }: ActionSettings, scratch: string): Promise<void>;
