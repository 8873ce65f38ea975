// Who accepted a failure, or what the reader can do about it.
import type { BaselineOrigin, Remedy } from '../model/result.js';
import type { Acceptance } from '../model/ruling.js';
import { listOf, quote, shortSha } from '../text/prose.js';

export type EventKind = 'pull-request' | 'merge-queue' | 'push' | 'release' | 'repeat' | 'laptop';

function remedySentence(
  { action, label = '', command = '' }: Remedy,
  kind: EventKind,
  { cause, commit = '' }: BaselineOrigin,
): string {
  const again = kind === 'merge-queue' ? 'queue the pull request again' : 're-run this job';
  const where = kind === 'push' ? ' to the pull request' : '';
  const goal = kind === 'release' ? 'To release all the same' : 'To accept this';
  const sentences: Record<Remedy['action'], string> = {
    'add-label':
      kind === 'laptop'
        ? `If this is meant, add the label ${quote(label)} to the pull request.`
        : `To accept this, add the label ${quote(label)}${where} and ${again}.`,
    'renew-label': `The label ${quote(label)} has lapsed, because a newer commit arrived. To accept this too, remove it, add it again and ${again}.`,
    'update-branch':
      cause === 'stack-behind'
        ? 'Update the branch that this one is stacked on, and then this one.'
        : `Updating the branch settles it${kind === 'merge-queue' ? `: ${again}` : ''}.`,
    're-run':
      cause === 'still-running'
        ? `When that run has ended, ${again}, or raise \`wait-minutes\`.`
        : `The entry ahead failed, and this one holds its change. Once it has left the queue, ${again}.`,
    're-run-base': `Re-run the base's run, and then ${again}.`,
    'add-push-trigger': 'Have the workflow run on pushes to the targeted branch, and then update this branch.',
    'grant-actions-read': 'Give this job the permission `actions: read`.',
    'record-base':
      'Have the targeted branch recorded, by any push or by running its workflow by hand, and then update this branch.',
    'set-paths':
      'With `paths` set to the files that the model depends on, an earlier result serves while none of them has changed.',
    'fetch-store': `If its run has ended since you last fetched, run ${quote(command)}.`,
    'pass-recorded': `To compare with the nearest recorded commit, pass ${quote(`--against ${commit.slice(0, 12)}`)}.`,
    'set-accept': `${goal}, set \`accept: true\` on the step for one ${kind === 'release' ? 'tag' : 'run'}.`,
    'dispatch-accept': `${goal}, run the workflow by hand on this ${kind === 'release' ? 'tag' : 'branch'}, with \`accept\` ticked.`,
    'meet-floor':
      'A failed floor or ceiling cannot be accepted. Improve the model, or change the rule in a pull request.',
    'none-needed': 'This is now the baseline, so later changes are not held up. If it was not meant, revert it.',
  };
  return sentences[action];
}

export function acceptanceSentence(
  acceptance: Acceptance | null,
  remedies: Remedy[],
  kind: EventKind,
  origin: BaselineOrigin,
): string | null {
  if (!acceptance) return remedies.map((remedy) => remedySentence(remedy, kind, origin)).join(' ') || null;
  if ('input' in acceptance) return 'Accepted with `accept: true`.';
  return `Accepted with the label ${quote(acceptance.label)}${kind === 'pull-request' ? ', until the next push' : ` on pull request ${acceptance.pull}`}.`;
}

export function droppedSince(drops: { commit: string; accepted: boolean; pull: number | null }[]): string[] {
  const places = drops.map(
    ({ commit, accepted, pull }) =>
      `${shortSha(commit)} (${accepted ? 'accepted' : 'not accepted'}${pull === null ? '' : `, pull request ${pull}`})`,
  );
  return places.length > 0 ? [`Since the last release it fell at ${listOf(places, 5)}.`] : [];
}
