// What the store needs to know of runs, pull requests and tags, whoever answers.

export interface WorkflowRun {
  id: number;
  /** As GitHub names it, such as `push`. */
  event: string;
  /** For a pull request, its head. */
  commit: string;
  /** The branch's short name. For a pull request, that of its head. */
  branch: string;
  createdAt: string;
  /** Of its latest attempt. Queued and waiting runs are `running`; one whose jobs were all skipped has `succeeded`. */
  state: 'running' | 'succeeded' | 'failed' | 'cancelled';
}

export type RunFilter = { commit: string } | { branch: string } | { event: 'merge_group' };

export interface PullRequest {
  number: number;
  head: string;
  /** The short name of the branch that it targets. */
  baseBranch: string;
  state: 'open' | 'merged' | 'closed';
}

export interface Label {
  name: string;
  /** A newer head commit arrived after it was added. */
  lapsed: boolean;
}

export interface Ci {
  /**
   * One page of a workflow's runs, newest first, leaving out those of forks. Pages count from 1.
   * Null if the token may not look. A workflow that is unknown has none.
   */
  runs(workflow: string, filter: RunFilter, page?: number): Promise<{ runs: WorkflowRun[]; hasMore: boolean } | null>;
  /** The path of a run's workflow, if the run is still known and the token may look. */
  workflowOf(runId: number): Promise<string | undefined>;
  /** The newest snapshot that a run uploaded for a model, unless it has expired. */
  uploadedSnapshot(runId: number, name: string): Promise<Buffer | undefined>;
  /** The pull requests that a commit belongs to, or was merged by. */
  pullsOf(commit: string): Promise<PullRequest[]>;
  /** Those labels of a pull request that `matters`, as they are now. `pushedAt` is when its head is known to have arrived. */
  labels(pull: number, matters: (name: string) => boolean, pushedAt?: string): Promise<Label[]>;
  /** The tags whose names start with `prefix`, which is never empty. */
  tags(prefix: string): Promise<string[]>;
  /** The newest tags, up to a hundred or so, with their commits. */
  recentTags(): Promise<{ name: string; commit: string }[]>;
  /** The tags of the releases that are marked as pre-releases. */
  preReleases(): Promise<string[]>;
  /** In milliseconds. */
  now(): number;
  sleep(milliseconds: number, signal?: AbortSignal): Promise<void>;
}
