// What a commit holds: a model, a test set and settings. A commit is the edits that led to it, so merging is a union.
export const WORKFLOW = '.github/workflows/gate.yml';
export const CONFIG = 'f1-gate.yml';
const SIZE = 40;
/** Every model gives this many sick rows a high score, so a high threshold hides what differs between models. */
const EASY = 22;
const FALSE_ALARMS = 4;

const withLevel = (state, by) => ({ level: Math.max(EASY + 2, Math.min(SIZE, state.level + by)) });
const withSettings = (state, settings) => ({ settings: { ...state.settings, ...settings } });

/** Each gives the fields that it changes. `level` is how many sick rows the model finds. */
export const EDITS = {
  nothing: () => ({}),
  improve: (state) => withLevel(state, 4),
  worsen: (state) => withLevel(state, -3),
  slip: (state) => withLevel(state, -1),
  perfect: (state) => ({ level: SIZE, ...withSettings(state, { threshold: undefined }) }),
  'add-rows': (state) => ({ added: Math.min(state.added + 3, 6) }),
  'remove-row': (state) => ({ removed: Math.min(state.removed + 1, 3) }),
  'relabel-broken-row': (state) => ({ ...withLevel(state, -1), relabelled: state.relabelled ?? state.level - 1 }),
  loosen: (state) => withSettings(state, { tolerance: 0.1 }),
  tighten: (state) => withSettings(state, { tolerance: 0 }),
  'worsen-and-loosen': (state) => ({ ...EDITS.worsen(state), ...EDITS.loosen(state) }),
  'worsen-and-raise-threshold': (state) => ({ ...EDITS.worsen(state), ...withSettings(state, { threshold: 0.8 }) }),
  'worsen-and-weigh': (state) => ({ ...EDITS.worsen(state), ...withSettings(state, { weightColumn: 'cost' }) }),
  'reset-threshold': (state) => withSettings(state, { threshold: undefined }),
  'add-paths': () => ({ hasPaths: true }),
  'add-where': (state) => withSettings(state, { where: 'site!=far' }),
  'add-floor': (state) => withSettings(state, { floor: 0.7 }),
  'worsen-and-drop-floor': (state) => ({ ...EDITS.worsen(state), ...withSettings(state, { floor: undefined }) }),
  'refresh-file': (state) => ({ file: state.file && { ...state.file, level: state.level } }),
  'worsen-and-refresh-file': (state) => {
    const worse = { ...state, ...EDITS.worsen(state) };
    return { level: worse.level, ...EDITS['refresh-file'](worse) };
  },
  'move-file': ({ file }) => ({ file: file && { ...file, path: `old/${file.path}` } }),
  'worsen-and-move-file': (state) => {
    const worse = { ...state, ...EDITS['worsen-and-refresh-file'](state) };
    return { level: worse.level, ...EDITS['move-file'](worse) };
  },
};

export function stateOf({ tolerance = 0, floor, tracked, byHand, hasPaths, hasConfig }, edits) {
  const file = tracked && { path: 'baseline.csv', holds: tracked, level: 32 };
  const first = {
    level: 32,
    added: 0,
    removed: 0,
    relabelled: undefined,
    settings: { tolerance, floor },
    file,
    byHand,
    hasPaths,
    hasConfig,
  };
  return edits.reduce((state, { name }) => ({ ...state, ...EDITS[name](state) }), first);
}

export function rowsOf({ level, added, removed, relabelled }) {
  const rows = [];
  for (let at = removed; at < SIZE + added; at++) {
    const score = at < EASY ? 0.95 : at < level ? 0.7 : 0.2;
    rows.push({ id: `s${at}`, sick: at !== relabelled, score, site: at === 30 || at === 31 ? 'far' : 'near' });
  }
  for (let at = 0; at < SIZE / 2; at++)
    rows.push({ id: `w${at}`, sick: false, score: at < FALSE_ALARMS ? 0.9 : 0.1, site: 'near' });
  return rows;
}

/** Nothing for the rows that the first model loses when it worsens. */
export const costOf = ({ id }) => Number(!['s29', 's30', 's31'].includes(id));

const CELLS = {
  cost: costOf,
  id: (row) => row.id,
  site: (row) => row.site,
  prob_sick: (row) => row.score,
  y_true: (row) => (row.sick ? 'sick' : 'well'),
  y_pred: (row) => (row.score >= 0.5 ? 'sick' : 'well'),
};

function csvOf(state, ...columns) {
  const lines = rowsOf(state).map((row) => columns.map((column) => CELLS[column](row)).join());
  return `${[columns.join(), ...lines].join('\n')}\n`;
}

/** The settings, in the workflow's file or the config file. */
export function optionsOf({ settings: { floor, ...settings }, file, hasPaths }) {
  const tracked = file && { baseline: file.path, truthFile: 'truth.csv' };
  const paths = hasPaths ? ['model.*', 'data'] : undefined;
  const rules = floor && `recall >= ${floor}`;
  return { predictions: 'predictions.csv', positiveClass: 'sick', ...settings, rules, ...tracked, paths };
}

export function trackedFilesOf(state) {
  const { file } = state;
  const named = Object.entries(optionsOf(state)).map(([key, value]) => [
    key.replace(/[A-Z]/, '-$&').toLowerCase(),
    value,
  ]);
  const settings = JSON.stringify(Object.fromEntries(named));
  const files = {
    [WORKFLOW]: (state.hasConfig ? '' : settings) + (state.byHand ? '\naccept: ${{ inputs.accept }}' : ''),
    ...(state.hasConfig && { [CONFIG]: settings }),
    'model.txt': String(state.level),
    'data/test/rows.txt': String([state.added, state.removed, state.relabelled]),
  };
  if (!file) return files;
  const baseline = csvOf(
    { ...state, level: file.level },
    'id',
    'site',
    file.holds === 'scores' ? 'prob_sick' : 'y_pred',
  );
  return { ...files, [file.path]: baseline, 'truth.csv': csvOf(state, 'id', 'site', 'y_true', 'cost') };
}

export function predictionsOf(state) {
  return csvOf(state, 'id', 'site', 'prob_sick', ...(state.file ? [] : ['y_true', 'cost']));
}
