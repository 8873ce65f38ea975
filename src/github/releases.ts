// Which earlier tag a release is measured against.
import { UserError } from '../text/errors.js';
import { quote } from '../text/prose.js';
import type { Api } from './api.js';
import { shortRef } from '../store/refs.js';

interface Version {
  tag: string;
  prefix: string;
  numbers: number[];
  isPreRelease: boolean;
}

/** A prefix can hold digits too, as in llama3.1-v2.0, so the surest marks of a version are tried first. */
const SHAPES = [/^((?:.*[-_/@.])?v)(\d+(?:\.\d+)*)(.*)$/i, /^(.*?)(\d+(?:\.\d+)+)(.*)$/, /^(.*?)(\d+(?:[-_]\d+)*)()$/];

function parseVersion(tag: string): Version | undefined {
  const [, prefix, numbers, suffix] = SHAPES.map((shape) => shape.exec(tag)).find((match) => match !== null) ?? [];
  if (prefix === undefined || numbers === undefined) return undefined;
  return { tag, prefix, numbers: numbers.split(/\D/).map(Number), isPreRelease: /^[^+]/.test(suffix ?? '') };
}

function byVersion({ numbers: a }: Version, { numbers: b }: Version): number {
  const steps = Array.from({ length: Math.max(a.length, b.length) }, (_, at) => (a[at] ?? 0) - (b[at] ?? 0));
  return steps.find((step) => step !== 0) ?? 0;
}

/** Undefined for a first release. */
export async function previousRelease(
  { rest, repo, paginate }: Api,
  tag: string,
  failedTags: string[],
): Promise<string | undefined> {
  const current = parseVersion(tag);
  if (!current)
    throw new UserError(
      'bad-setting',
      `The tag ${quote(tag)} holds no version, such as \`v1.2.0\`, so it has no predecessor. Set \`baseline-ref\`.`,
    );
  // The API matches from the start of a name, and `tags/` alone is no ref.
  const starts = current.prefix === '' ? Array.from({ length: 10 }, (_, digit) => String(digit)) : [current.prefix];
  const refs = await Promise.all(
    starts.map((start) => paginate(rest.git.listMatchingRefs, { ...repo, ref: `tags/${start}` })),
  );
  const earlier = refs
    .flat()
    .flatMap(({ ref }) => parseVersion(shortRef(ref)) ?? [])
    .filter(
      (other) =>
        other.prefix === current.prefix &&
        !other.isPreRelease &&
        !failedTags.includes(other.tag) &&
        byVersion(other, current) < 0,
    );
  if (earlier.length === 0) return undefined;

  const releases = await paginate(rest.repos.listReleases, { ...repo, per_page: 100 });
  const marked = new Set(releases.filter(({ prerelease }) => prerelease).map((release) => release.tag_name));
  const candidates = earlier.filter((other) => !marked.has(other.tag)).sort(byVersion);
  // A short tag such as v1 usually moves along with the latest release, so it counts only when there is no other.
  return (candidates.findLast(({ numbers }) => numbers.length > 1 || current.numbers.length === 1) ?? candidates.at(-1))
    ?.tag;
}
