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
    'Files, globs or folders, pooled as shards of one test set. Or one summary: a report, a confusion matrix or figures.',
  ),
  positiveClass: optional(text('a class'), 'The class that is gated. Required unless `metric` covers all classes.'),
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
    'Scopes the stored baseline and the comment, for matrices and monorepos.',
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
    'The largest absolute change for the worse that passes.',
  ),
  confidence: optional(
    number('a number between 0 and 1, such as `0.95`', (value) => value > 0 && value < 1),
    'With a level such as `0.95`, a drop fails only if its whole interval is below zero. Off by default.',
  ),
  maxDrift: optional(
    numberOrOff,
    "How far small drops may add up below the branch's best, or `off`. By default twice `tolerance`, and off with `confidence`.",
  ),
  rules: list(rule, 'Further gates, such as `recall >= 0.80` or `f1 drop <= 0.10 by region`.'),
  allowTestSetChange: one(flag, 'false', 'Turns off the test-set gate, for rolling or re-drawn test sets.'),
  truthColumn: optional(
    column,
    'The true labels: a name, a dotted JSON path, or `#3` for a position. Detected by default.',
  ),
  predictionColumn: optional(column, 'The predicted labels. Detected by default.'),
  scoreColumn: optional(column, 'The score of the positive class, or `none`. Detected by default.'),
  idColumn: list(column, 'The column or columns that identify a row, or `none`. Detected by default.'),
  countColumn: optional(column, 'How many rows each line of a count table stands for, or `none`. Detected by default.'),
  weightColumn: optional(
    column,
    'How much each row counts in a metric, or `none`. `sample_weight` and `case_weight` are detected.',
  ),
  repeatColumn: optional(
    column,
    'Marks several runs over the same rows, such as `seed` or `#file`. Each metric is their mean.',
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
  labelMap: list(mapping, 'Renames predicted labels, once each: `from=to`.'),
  labelPattern: optional(
    pattern,
    'A regular expression whose first group is the label, in any truth or prediction that it matches.',
  ),
  caseSensitive: one(flag, 'false', 'Labels that differ only in letter case are different classes.'),
  where: list(condition, 'Rows to keep: `column=value` or `column!=value`, in any letter case.'),
  sliceBy: list(column, 'Columns to break the result down by.'),
  showColumns: list(column, 'Columns to show beside the rows that broke.'),
  rowDetails: one(
    autoOrFlag,
    'auto',
    'Whether reports name rows and snapshots hold row keys. `auto` is off in public repositories and on elsewhere.',
  ),
};

export const ACTION_SETTINGS = {
  config: optional(text('a file'), 'A YAML file of settings and `models`. By default `f1-gate.yml`, if there is one.'),
  command: one(
    choice('gate', 'plan', 'rerun'),
    'gate',
    'What to do: `gate`; `plan`, which only outputs the `models` that a change needs; or `rerun` to run the gate job of a pull request again after its labels changed.',
  ),
  artifact: optional(
    text('a name or pattern'),
    "A name or pattern among this run's artifacts. `predictions` then selects files inside them and defaults to all.",
  ),
  baselineRef: optional(
    text('a commit, tag or branch'),
    'A commit, tag or branch to compare with, whatever the event.',
  ),
  waitMinutes: one(
    number('a number of minutes from 0 to 360, such as `10`', (value) => value >= 0 && value <= 360),
    '10',
    "How long a pull request or queue entry waits for its base's run to give a result.",
  ),
  upload: one(
    flag,
    'true',
    'Whether to upload report.html, `report-dir` and, for changes that are built on this run, its snapshot.',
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
    'The pull request label that accepts a drop. With `:NAME` after it, it accepts one model.',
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
    '`error`, `fail`, `accepted`, `no-baseline`, `pass` or `skipped`. Of several models, the first of these that any has.',
  models: 'With `command: plan`, the names of the models that the change needs, as a JSON list.',
  f1: "The candidate's F1 on the positive class, or its macro average if there is none.",
  precision: "The candidate's precision, likewise.",
  recall: "The candidate's recall, likewise.",
  'baseline-f1': "The baseline's F1 on its own rows, likewise. Empty without a baseline.",
  delta: 'The change in `metric` on the rows compared. Empty without a baseline.',
  'comment-url': 'The address of the comment, if one was written.',
  'report-dir': 'A folder with report.md, report.json, report.html, broken.csv, fixed.csv and the baseline used.',
};

export function flagName(key: string): string {
  return key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}
