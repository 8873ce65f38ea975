// What columns are called. Names match whatever their case, spaces and punctuation.
import { labelFinder } from '../../model/labels.js';

export type Role = 'truth' | 'prediction' | 'score' | 'id' | 'count' | 'weight';

/** The column that holds the name of each row's file. */
export const FILE_COLUMN = '#file';

export function squash(name: string): string {
  const lower = name.normalize('NFKC').toLowerCase();
  // The pattern for all of Unicode is slow to compile, and few names need it.
  return lower.replace(/^[ -~]*$/.test(lower) ? /[^a-z\d]/g : /[^\p{L}\p{N}]/gu, '');
}

/** Lower case, with an underscore between words, so that `isTrue` ends in the word true and `untrue` does not. */
function words(name: string): string {
  return name
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .toLowerCase()
    .replace(/[^a-z\d]+/g, '_')
    .replace(/_$/, '');
}

type Test = (squashed: string, name: string) => boolean;

function named(list: string): Test {
  const names = new Set(list.split(' ').map((name) => name.replaceAll('_', '')));
  return (squashed) => names.has(squashed);
}

function orPlural(test: Test): Test {
  return (squashed, name) => test(squashed, name) || test(squashed.replace(/(?<=ss)es$|s$/, ''), name);
}

const strongTruth = orPlural(
  named(
    'y_true truth true true_label true_class ground_truth gold gold_label actual actual_label actual_class expected obs y_test',
  ),
);
const countName = named('count count_star cnt freq n f0');

/** For each role, its names in tiers. A later tier counts only when no column fits an earlier one. */
const TIERS: Record<Role, Test[]> = {
  truth: [
    (squashed, name) => strongTruth(squashed, name) || words(name).endsWith('_true'),
    orPlural(named('label target class y')),
  ],
  prediction: [
    orPlural(
      named(
        'y_pred prediction pred predicted pred_label predicted_label predicted_class prediction_label pred_class predict y_hat',
      ),
    ),
    (_, name) => /_pred(iction)?s?$/.test(words(name)),
  ],
  score: [
    orPlural(
      named(
        'score y_score y_prob y_proba y_pred_proba prob proba probability predicted_probability prediction_score confidence',
      ),
    ),
  ],
  id: [named('id row_id sample_id example_id uid idx index')],
  count: [(squashed, name) => countName(squashed, name) || /^count\s*\(.*\)$/i.test(name)],
  weight: [orPlural(named('sample_weight case_weight'))],
};

/** The positions of the columns whose names fit a role, best tier first. */
export function tiersFor(role: Role, header: string[]): number[][] {
  const squashed = header.map(squash);
  return TIERS[role].map((fits) => [...header.keys()].filter((at) => fits(squashed[at]!, header[at]!)));
}

const ALL_TESTS = Object.values(TIERS).flat();

export function hasKnownName(name: string): boolean {
  const squashed = squash(name);
  return ALL_TESTS.some((fits) => fits(squashed, name));
}

/** Unlike a pattern such as `*_true`, a name from the lists cannot be the text of a row. */
export function isListedName(name: string): boolean {
  const squashed = squash(name);
  return ALL_TESTS.some((fits) => fits(squashed, ''));
}

/** The index that pandas and R write first, which pandas also names when it reads it back or writes Parquet. */
export function findUnnamedIndex(header: string[]): number | undefined {
  if (header[0] === '' && header.some((name) => name !== '')) return 0;
  const position = header.findIndex((name) => /^(Unnamed: 0|__index_level_0__)$/.test(name));
  return position < 0 ? undefined : position;
}

/** The columns that a setting could mean: by exact name or dotted path, by position as `#3`, or by loose name. */
export function columnsCalled(given: string, header: string[]): number[] {
  const matching = (fits: (name: string) => boolean): number[] => [...header.keys()].filter((at) => fits(header[at]!));
  const exact = matching((name) => name === given);
  if (exact.length > 0 || given === FILE_COLUMN) return exact;
  const position = Number(/^#([1-9]\d*)$/.exec(given)?.[1]) - 1;
  if (position >= 0) return position < header.length ? [position] : [];
  return matching((name) => name !== '' && squash(name) === squash(given));
}

/** Longer text is no name, and would make the patterns slow. */
export const LONGEST_NAME = 200;
const SCORE_WORD = '(?:probabilities|probability|proba|prob|score|pred)';
const AFFIXED = [
  new RegExp(`^((?:.*[_. ])?${SCORE_WORD}[_.: ]?)(.+)$`, 'i'),
  new RegExp(`^(.*(?:${SCORE_WORD}|\\bp))\\s*[([](.+)[)\\]]$`, 'i'),
  /^(p[_.]?)(.+)$/i,
];

/** The ways to read a column's name as a prefix and a class. */
export function splitScoreName(name: string): { prefix: string; label: string }[] {
  const splits = (name.length > LONGEST_NAME ? [] : AFFIXED)
    .map((pattern) => pattern.exec(name))
    .filter((match) => match !== null);
  return [{ prefix: '', label: name }, ...splits.map(([, prefix, label]) => ({ prefix: prefix!, label: label! }))];
}

export type ClassInName = (name: string) => { code: number; prefix: string } | undefined;

/** Finds the class that a score column is named after. Punctuation is ignored only where no two classes then blur. */
export function classInName(labels: string[], caseSensitive: boolean): ClassInName {
  const exactly = labelFinder(labels, caseSensitive);
  const loose = new Map<string, number | undefined>();
  labels.forEach((label, code) => loose.set(squash(label), loose.has(squash(label)) ? undefined : code));
  const loosely = (label: string): number | undefined => {
    const code = caseSensitive ? undefined : loose.get(squash(label));
    return code !== undefined && /\p{L}/u.test(label) ? code : undefined;
  };
  return (name) => {
    for (const find of [exactly, loosely]) {
      for (const { prefix, label } of splitScoreName(name)) {
        const code = label === '' ? undefined : find(label);
        if (code !== undefined) return { code, prefix };
      }
    }
    return undefined;
  };
}
