// What earlier releases stored, and the predictions that they were given. The fixtures describe these rows: never change them.
import { fixture } from './folders.js';
import { STORE } from './github.js';

/** Each row has a rank, and a model gets the ranks in its range wrong. */
const MISTAKES = {
  first: [0, 44],
  released: [10, 40],
  rejected: [0, 70],
  latest: [20, 56],
  better: [25, 45],
  worse: [30, 110],
};

/** The commits of main, oldest first. The second was recorded by its tag alone, and the third's tag failed. */
export const HISTORY = [
  { model: 'first', date: '2025-12-01T00:00:00Z', pushed: true, tag: 'v1.0.0' },
  { model: 'released', date: '2025-12-02T00:00:00Z', pushed: false, tag: 'v1.1.0' },
  { model: 'rejected', date: '2025-12-03T00:00:00Z', pushed: true, tag: 'v1.2.0' },
  { model: 'latest', date: '2025-12-04T00:00:00Z', pushed: true },
];

/** The `name` under which each kind of file is recorded. */
export const NAMES = { ids: 'model', 'counting-ids': 'spam filter', 'no-ids': 'plain', counts: 'warehouse' };
export const SLICE_COLUMNS = ['region', 'premium', 'tier'];

export function rowsOf(model) {
  const [from, to] = MISTAKES[model];
  return Array.from({ length: 240 }, (_, at) => {
    const rank = (at * 97) % 241;
    const isSpam = at % 2 === 0;
    const saysSpam = isSpam !== (rank >= from && rank < to);
    return {
      id: `mail-${rank}`,
      region: ['north', 'south', 'west'][at % 3],
      premium: at % 10 < 4 ? 'True' : 'False',
      tier: at < 100 ? '1.0' : '2.0',
      y_true: isSpam ? 'spam' : 'ham',
      y_pred: saysSpam ? 'spam' : 'ham',
      score: ((saysSpam ? 55 : 5) + ((at * 13) % 41)) / 100,
    };
  });
}

function countTable(rows) {
  const lines = rows.map((row) => [...SLICE_COLUMNS, 'y_true', 'y_pred'].map((column) => row[column]).join());
  const counted = [...new Set(lines)].map((line) => `${line},${lines.filter((other) => other === line).length}\n`);
  return `${SLICE_COLUMNS.join()},y_true,y_pred,count\n${counted.join('')}`;
}

/** The text of a predictions file of one of the kinds in `NAMES`. */
export function csvOf(kind, rows) {
  if (kind === 'counts') return countTable(rows);
  const columns = Object.keys(rows[0]).filter((column) => column !== 'id' || kind !== 'no-ids');
  const written = kind === 'counting-ids' ? rows.map((row, id) => ({ ...row, id })) : rows;
  return [columns, ...written.map((row) => columns.map((column) => row[column]))].join('\n') + '\n';
}

export function inputsOf(kind) {
  return { name: NAMES[kind], 'positive-class': 'spam', 'slice-by': SLICE_COLUMNS.join('\n') };
}

const withColumns = (rows, columnsOf) =>
  csvOf(
    'ids',
    rows.map((row, at) => ({ ...row, ...columnsOf(row, at) })),
  );
const tagged = (label, at) => (at % 3 === 0 ? `${label}|urgent` : label);
const share = (model) => 1 - (MISTAKES[model][1] - MISTAKES[model][0]) / 240;

/** What only format 2 and later can hold: each model's file, and the flags to record and check it with. */
export const LATER_KINDS = {
  weights: {
    fileOf: (model) => withColumns(rowsOf(model), (_, at) => ({ sample_weight: 0.25 + (at % 7) })),
    flags: ['--metric', 'recall@precision=0.6', '--rules', 'brier rise <= 0'],
  },
  repeats: {
    fileOf: (model) =>
      csvOf(
        'ids',
        [model, 'first', 'better'].flatMap((own, seed) => rowsOf(own).map((row) => ({ ...row, seed }))),
      ),
    flags: ['--repeat-column', 'seed'],
  },
  sets: {
    fileOf: (model) =>
      withColumns(rowsOf(model), (row, at) => ({ y_true: tagged(row.y_true, at), y_pred: tagged(row.y_pred, at) })),
    flags: ['--label-separator', '|', '--metric', 'samples-f1'],
  },
  report: {
    fileOf(model) {
      const rates = { precision: share(model), recall: share(model), 'f1-score': share(model), support: 120 };
      return JSON.stringify({ ham: rates, spam: rates, accuracy: share(model) });
    },
    flags: [],
  },
  figures: { fileOf: (model) => JSON.stringify({ f1: share(model), latency: { p95: 40 } }), flags: [] },
};

/** What `f1-gate record` wrote for the latest model. */
export function recordedSnapshot(format, kind, rowDetails) {
  return fixture(`format-${format}/${kind}-${rowDetails ? 'open' : 'sealed'}.snapshot`);
}

/** Plays `HISTORY` into a new repository, and gives it the baseline branch. Returns each model's commit. */
export async function restoreBranch(repo, format) {
  const recorded = JSON.parse(fixture(`format-${format}/${repo.state.about.private ? 'private' : 'public'}.json`));
  const commits = {};
  for (const { model, date, tag } of HISTORY) {
    commits[model] = (await repo.push({ date })).sha;
    if (tag) await repo.tag(tag);
  }
  // Commits get new hashes here, and the store names them in full, in short, and in its paths.
  const renames = HISTORY.flatMap(({ model }) => {
    const [old, now] = [recorded.commits[model], commits[model]];
    return [
      [`/${old.slice(0, 2)}/${old}`, `/${now.slice(0, 2)}/${now}`],
      [old, now],
      [old.slice(0, 7), now.slice(0, 7)],
    ];
  });
  const renamed = (text) => renames.reduce((result, [old, now]) => result.replaceAll(old, now), text);
  const tree = [];
  for (const [path, { text, base64 }] of Object.entries(recorded.files)) {
    const content = base64 ?? Buffer.from(renamed(text)).toString('base64');
    const { sha } = await repo.api('POST', '/git/blobs', { content, encoding: 'base64' });
    tree.push({ path: renamed(path), mode: '100644', type: 'blob', sha });
  }
  const { sha } = await repo.api('POST', '/git/trees', { tree });
  const root = await repo.api('POST', '/git/commits', { message: `Format ${format}`, parents: [], tree: sha });
  await repo.setRef(`heads/${STORE}`, root.sha);
  return commits;
}
