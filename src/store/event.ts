// What started a run, as plain data.
import type { RunId } from './entries.js';
import type { Commit } from './repository.js';

export interface PullEvent {
  number: number;
  head: string;
  /** Full refs, such as `refs/heads/main`. */
  baseRef: string;
  /** The base's tip as the event has it, which can be older than the commit that the test merge was built on. */
  base: string;
  /** When the head was pushed, if this event is that push. */
  pushedAt: string | undefined;
}

export type Trigger =
  | { kind: 'pull-request'; pull: PullEvent }
  | { kind: 'merge-queue'; base: string; baseRef: string; pull: number | undefined }
  | { kind: 'push'; before: string | undefined; isProtected: boolean }
  /** A tag's push, a release, or a run started by hand on a tag. */
  | { kind: 'release'; tag: string }
  /** A scheduled run, or one started by hand on a branch. */
  | { kind: 'repeat'; isProtected: boolean };

export interface Event {
  trigger: Trigger;
  ref: string;
  defaultRef: string;
  isPrivate: boolean;
  /** The commit that was tested. */
  commit: Commit;
  run: RunId;
  /** The path of the workflow's file. */
  workflow: string;
}
