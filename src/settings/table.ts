// Every setting, once. action.yml, the CLI's flags, the library's options and docs/settings.md come from here.
import { gatedMetric, rule } from './rule.js';
import {
  autoOrFlag,
  choice,
  condition,
  flag,
  mapping,
  number,
  numberOrOff,
  pattern,
  text,
  type Kind,
} from './values.js';

type Shape = 'one' | 'optional' | 'list';

export interface Setting<Value = unknown, Form extends Shape = Shape> {
  kind: Kind<Value>;
  shape: Form;
  about: string;
  default?: string;
}

function one<Value>(kind: Kind<Value>, fallback: string, about: string): Setting<Value, 'one'> {
  return { kind, shape: 'one', about, default: fallback };
}

function optional<Value>(kind: Kind<Value>, about: string): Setting<Value, 'optional'> {
  return { kind, shape: 'optional', about };
}

function list<Value>(kind: Kind<Value>, about: string): Setting<Value, 'list'> {
  return { kind, shape: 'list', about };
}

const path = text('a file, glob or folder');
const column = text('a column');

export const SETTINGS = {
  predictions: list(
    path,
    'The files, globs or folders that together hold the predictions for one test set. One classification report, confusion matrix or JSON file of figures works too.',
  ),
  positiveClass: optional(
    text('a class'),
    'The class that you care about, such as `fraud`. Required unless `metric` covers all classes or is one of your own figures.',
  ),
  baseline: optional(
    path,
    'Predictions, a summary or a snapshot to compare with. Without it, the action uses the stored baseline.',
  ),
  paths: list(
    text('a path or glob'),
    'The files that the model depends on, from the root of the repository. A change to none of them needs no predictions.',
  ),
  metricsFile: optional(path, 'A JSON object of further figures, such as latency, to store, show and use in `rules`.'),
  name: one(
    text('one line of at most 60 characters, such as `fraud`', /^\P{Cc}{1,60}$/u),
    'model',
    "The model's name. Each name has its own stored baselines. With `models` in the config file, it picks one of them.",
  ),
  metric: one(
    gatedMetric,
    'f1',
    'What the main gate compares, such as `f1`, `recall`, `macro-f1` or `roc-auc`, or the dotted path of a figure.',
  ),
  direction: optional(
    choice('higher', 'lower'),
    'Which way is better, `higher` or `lower`, when `metric` is a figure whose name does not say.',
  ),
  tolerance: one(
    number('a number of at least 0, such as `0.01`', (value) => value >= 0),
    '0',
    'How much worse `metric` may get and still pass. With `0.01`, F1 may fall from 0.80 to 0.79.',
  ),
  confidence: optional(
    number('a number between 0 and 1, such as `0.95`', (value) => value > 0 && value < 1),
    'With a level such as `0.95`, a drop passes if it could be luck, which is when its interval reaches zero. Off by default.',
  ),
  maxDrift: optional(
    numberOrOff,
    "How far several small drops may take `metric` below the branch's best, or `off`. By default it is twice `tolerance`, or off if that is 0 or `confidence` is set.",
  ),
  rules: list(rule, 'Further gates, such as `recall >= 0.80` or `f1 drop <= 0.10 by region`.'),
  allowTestSetChange: one(
    flag,
    'false',
    'Lets rows be removed or replaced without failing the test-set gate. Use it if the test set changes all the time.',
  ),
  truthColumn: optional(
    column,
    'The column of true labels: a name, a dotted JSON path, or `#3` for a position. Detected by default.',
  ),
  predictionColumn: optional(column, 'The column of predicted labels. Detected by default.'),
  scoreColumn: optional(column, "The column with the positive class's score, or `none`. Detected by default."),
  idColumn: list(column, 'The column or columns that identify a row, or `none`. Detected by default.'),
  countColumn: optional(
    column,
    'The column that says how many rows each line of a count table stands for, or `none`. Detected by default.',
  ),
  weightColumn: optional(
    column,
    'The column that says how much each row counts in a metric, or `none`. `sample_weight` and `case_weight` are detected.',
  ),
  repeatColumn: optional(
    column,
    'The column that tells several runs over the same rows apart, such as `seed` or `#file`. Each metric is then the mean over the runs.',
  ),
  labelSeparator: optional(
    text('a separator'),
    "What joins a row's labels in multi-label data, such as `|`. Write `space` for a space, or `none`.",
  ),
  labelColumns: list(column, 'For multi-label data, the labels that each have a column of 0 and 1, or of scores.'),
  truthFile: optional(path, 'A separate file that holds the truth, joined by id or else by position.'),
  threshold: optional(
    number('a number, such as `0.5`', () => true),
    'Predict the positive class when its score is at least this. A file with only scores is cut at 0.5 by default.',
  ),
  labelMap: list(mapping, 'Renames predicted labels, as in `LABEL_1=fraud`. A label is renamed at most once.'),
  labelPattern: optional(
    pattern,
    'A regular expression that finds the label inside a longer truth or prediction. Its first group is the label.',
  ),
  caseSensitive: one(flag, 'false', 'Treats labels such as `Spam` and `spam` as different classes.'),
  where: list(condition, 'Rows to keep: `column=value` or `column!=value`, in any letter case.'),
  sliceBy: list(column, 'Columns to break the result down by.'),
  showColumns: list(column, 'Columns to show beside the rows that broke.'),
  rowDetails: one(
    autoOrFlag,
    'auto',
    'Whether reports name single rows and snapshots hold hashed ids. `auto` is off in public repositories and on elsewhere.',
  ),
};

export const ACTION_SETTINGS = {
  config: optional(text('a file'), 'A YAML file of settings and `models`. By default `f1-gate.yml`, if there is one.'),
  command: one(
    choice('gate', 'plan', 'rerun'),
    'gate',
    'What to do. `gate` judges the predictions. `plan` only outputs the `models` that a change needs. `rerun` runs the gate job of a pull request again after its labels changed.',
  ),
  artifact: optional(
    text('a name or pattern'),
    'The name of the artifact of this run that holds the predictions, or a pattern for several. All files in it are read, unless `predictions` selects some.',
  ),
  baselineRef: optional(
    text('a commit, tag or branch'),
    'A commit, tag or branch to compare with, whatever the event.',
  ),
  waitMinutes: one(
    number('a number of minutes from 0 to 360, such as `10`', (value) => value >= 0 && value <= 360),
    '10',
    'How many minutes a pull request or merge queue entry waits for the result of the commit that it was built on.',
  ),
  upload: one(
    flag,
    'true',
    'Whether to upload report.html, `report-dir` and the snapshot as artifacts. Stacked pull requests need the snapshot.',
  ),
  storeBranch: one(
    text('a branch name, such as `f1-gate-baselines`', /^(?!.*\.\.)\w[\w./-]*$/),
    'f1-gate-baselines',
    'The branch that holds the snapshots.',
  ),
  record: one(
    autoOrFlag,
    'auto',
    'Whether to store this run as a baseline: `auto`, `true` or `false`. Pull requests never do.',
  ),
  requireBaseline: one(flag, 'false', 'Makes a missing baseline an error.'),
  acceptLabel: one(
    text('a label'),
    'accept-regression',
    'The pull request label that accepts a drop. A label such as `accept-regression:fraud` accepts it for one model.',
  ),
  accept: one(flag, 'false', 'Accepts a drop where there is no pull request to label.'),
  comment: one(
    choice('always', 'on-failure', 'never'),
    'always',
    'When to comment: `always`, `on-failure` or `never`.',
  ),
  failOnRegression: one(flag, 'true', 'With `false`, a failed gate is reported but only errors fail the step.'),
  token: optional(text('a token'), 'The token for the GitHub API.'),
};

export const CLI_SETTINGS = {
  config: ACTION_SETTINGS.config,
  against: optional(
    text('a branch, tag or commit, such as `origin/main`'),
    "For `check`: compare with the stored baseline of the merge base with this branch, read from the clone's copy of `store-branch`.",
  ),
  storeBranch: ACTION_SETTINGS.storeBranch,
};

export const OUTPUTS = {
  status:
    'From worst to best: `error`, `fail`, `accepted`, `no-baseline`, `pass` or `skipped`. With several models, it is the worst of theirs.',
  models: 'With `command: plan`, the names of the models that the change needs, as a JSON list.',
  f1: "This run's F1 for the positive class. Without a positive class, it is the macro average.",
  precision: "This run's precision for the positive class, or else its macro average.",
  recall: "This run's recall for the positive class, or else its macro average.",
  'baseline-f1': 'The same as `f1`, for the baseline on its own test set. Empty without a baseline.',
  delta: "This run's `metric` minus the baseline's, on the rows that were compared. Empty without a baseline.",
  'comment-url': 'The address of the comment, if one was written.',
  'report-dir': 'A folder with report.md, report.json, report.html, broken.csv, fixed.csv and the baseline used.',
};

export function flagName(key: string): string {
  return key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}
