// For each event: which commit is compared with, and whether the run is recorded.
import { UserError } from '../text/errors.js';
import { hasFailed } from '../gate/verdict.js';
import { quote } from '../text/prose.js';
import type { Result } from '../model/result.js';
import type { ActionSettings } from '../settings/parse.js';
import type { Event } from './event.js';
import type { Job } from './job.js';
import { previousRelease } from './releases.js';

/** The commit whose result a run is compared with. */
export interface BaseCommit {
  sha: string;
  /** The tag or `baseline-ref` that chose it. */
  ref?: string;
  note?: string;
}

/** Null for a first release. */
export async function commitToCompareWith(
  { api, repository, event: { trigger, commit }, inputs: { baselineRef } }: Job,
  failedTags: () => Promise<string[]>,
): Promise<BaseCommit | null> {
  if (baselineRef !== undefined) {
    const sha = await repository.resolve(baselineRef);
    if (sha === undefined)
      throw new UserError(
        'bad-setting',
        `\`baseline-ref\` is ${quote(baselineRef)}, which is no commit, tag or branch of this repository.`,
      );
    return { sha, ref: baselineRef };
  }
  const [firstParent, secondParent] = commit.parents;
  switch (trigger.kind) {
    case 'pull-request':
      // The payload's base can be hours older than the commit that the test merge was built on.
      if (secondParent === trigger.pull.head) return { sha: firstParent! };
      return {
        sha: trigger.pull.base,
        note: 'This commit is not a test merge, so the base named in the event was used, which can be stale.',
      };
    case 'merge-queue':
      return { sha: trigger.base };
    case 'push': {
      // Only a force push leaves the old tip outside the history, where it may be gone.
      const before =
        trigger.before === firstParent ? firstParent : trigger.before && (await repository.resolve(trigger.before));
      return { sha: before ?? firstParent ?? commit.sha };
    }
    case 'tag': {
      const tag = await previousRelease(api, trigger.tag, await failedTags());
      if (tag === undefined) return null;
      const sha = await repository.resolve(`refs/tags/${tag}`);
      if (sha === undefined)
        throw new UserError('bad-setting', `The tag ${quote(tag)} names no commit. Set \`baseline-ref\`.`);
      return { sha, ref: tag };
    }
    case 'side-push':
    case 'repeat':
      return { sha: commit.sha };
  }
}

export function shouldRecord({ trigger }: Event, { record }: ActionSettings, result: Result): boolean {
  if (trigger.kind === 'pull-request' || trigger.kind === 'merge-queue') return false;
  if (record !== 'auto') return record;
  const failed = result.status === 'fail';
  switch (trigger.kind) {
    case 'push':
      // A drop that has merged is the new normal. Left unrecorded, it would fail every later pull request.
      return !(failed && hasFailed(result, 'test-set'));
    case 'tag':
      return !failed;
    case 'repeat':
      return trigger.onMainline && !failed;
    case 'side-push':
      return false;
  }
}
