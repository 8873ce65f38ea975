import { type Root } from '../read/files.js';
import { type Api } from './api.js';
export interface Artifact {
    id: number;
    name: string;
    size_in_bytes: number;
}
/** The artifacts of a run that have a name or fit a pattern. Never none. */
export declare function findArtifacts({ rest, repo, paginate }: Api, runId: number, pattern: string): Promise<Artifact[]>;
export declare function downloadArtifact({ rest, repo }: Api, { id, name, size_in_bytes: size }: Artifact, file: string): Promise<void>;
/** Unpacks each artifact into a folder of its own below `scratch`. */
export declare function unpackArtifacts(api: Api, runId: number, pattern: string, scratch: string): Promise<Root[]>;
