import { type Api } from '../api.js';
import { type Index } from './read.js';
type File = {
    path: string;
} & ({
    sha: string;
} | {
    content: string;
});
export interface Update {
    message: string;
    index: Index;
    files: File[];
}
/** `change` is asked again after every lost race, and returns null once there is nothing left to do. */
export declare function updateStore(api: Api, branch: string, name: string, defaultRef: string, change: (index: Index) => Promise<Update | null> | Update | null): Promise<void>;
export {};
