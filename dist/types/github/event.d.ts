import type { Api } from './api.js';
export interface PullEvent {
    number: number;
    head: string;
    base: string;
    /** When the head was pushed, if this event is that push. */
    pushedAt: string | undefined;
}
export type Trigger = {
    kind: 'pull-request';
    pull: PullEvent;
} | {
    kind: 'merge-queue';
    base: string;
    baseBranch: string;
    headRef: string;
    queuedAt: string | undefined;
} | {
    kind: 'push';
    before: string | undefined;
} | {
    kind: 'side-push';
} | {
    kind: 'tag';
    tag: string;
} | {
    kind: 'repeat';
    onMainline: boolean;
};
export interface Event {
    trigger: Trigger;
    ref: string;
    defaultRef: string;
    isPrivate: boolean;
    commit: {
        sha: string;
        parents: string[];
        date: string;
    };
    run: {
        id: number;
        attempt: number;
        job: string;
    };
}
export interface FinishedRun {
    id: number;
    event: string;
    conclusion: string | null;
    head_sha: string;
    head_branch: string;
    head_repository: {
        id: number;
        owner: {
            login: string;
        };
    } | null;
}
export declare function pullEvent(): PullEvent | undefined;
export declare function finishedRun(): FinishedRun | undefined;
export declare function runUrl(id?: number): string;
export declare function readEvent({ rest, repo }: Api): Promise<Event>;
export declare function shortRef(ref: string): string;
export declare function shortSha(sha: string): string;
