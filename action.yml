# Generated from src/settings/table.ts by `npm run generate`.
name: f1-gate
description: Fail a pull request when a classifier's F1 on the class you care about drops.
branding:
  icon: check-circle
  color: green
inputs:
  predictions:
    description: "Files, globs or folders, pooled as shards of one test set. Or one summary: a report, a confusion matrix or
      figures. One a line."
  positive-class:
    description: The class that is gated. Required unless `metric` covers all classes.
  baseline:
    description: Predictions, a summary or a snapshot to compare with. Without it, the action uses the stored baseline.
  paths:
    description: The files that the model depends on, from the root of the repository. A change to none of them needs no
      predictions. One a line.
  metrics-file:
    description: A JSON object of further figures, such as latency, to store, show and use in `rules`.
  name:
    description: "Scopes the stored baseline and the comment, for matrices and monorepos. Default: `model`."
  metric:
    description: "What the main gate compares, such as `f1`, `recall`, `macro-f1` or `roc-auc`, or the dotted path of a
      figure. Default: `f1`."
  direction:
    description: Which way is better, `higher` or `lower`, when `metric` is a figure whose name does not say.
  tolerance:
    description: "The largest absolute change for the worse that passes. Default: `0`."
  confidence:
    description: With a level such as `0.95`, a drop fails only if its whole interval is below zero. Off by default.
  max-drift:
    description: How far small drops may add up below the branch's best, or `off`. By default twice `tolerance`, and off
      with `confidence`.
  rules:
    description: Further gates, such as `recall >= 0.80` or `f1 drop <= 0.10 by region`. One a line.
  allow-test-set-change:
    description: "Turns off the test-set gate, for rolling or re-drawn test sets. Default: `false`."
  truth-column:
    description: "The true labels: a name, a dotted JSON path, or `#3` for a position. Detected by default."
  prediction-column:
    description: The predicted labels. Detected by default.
  score-column:
    description: The score of the positive class, or `none`. Detected by default.
  id-column:
    description: The column or columns that identify a row, or `none`. Detected by default. One a line.
  count-column:
    description: How many rows each line of a count table stands for, or `none`. Detected by default.
  weight-column:
    description: How much each row counts in a metric, or `none`. `sample_weight` and `case_weight` are detected.
  repeat-column:
    description: Marks several runs over the same rows, such as `seed` or `#file`. Each metric is their mean.
  label-separator:
    description: What joins a row's labels in multi-label data, such as `|`. Write `space` for a space, or `none`.
  label-columns:
    description: For multi-label data, the labels that each have a column of 0 and 1, or of scores. One a line.
  truth-file:
    description: A separate file that holds the truth, joined by id or else by position.
  threshold:
    description: Predict the positive class when its score is at least this. A file with only scores is cut at 0.5 by default.
  label-map:
    description: "Renames predicted labels, once each: `from=to`. One a line."
  label-pattern:
    description: A regular expression whose first group is the label, in any truth or prediction that it matches.
  case-sensitive:
    description: "Labels that differ only in letter case are different classes. Default: `false`."
  where:
    description: "Rows to keep: `column=value` or `column!=value`, in any letter case. One a line."
  slice-by:
    description: Columns to break the result down by. One a line.
  show-columns:
    description: Columns to show beside the rows that broke. One a line.
  row-details:
    description: "Whether reports name rows and snapshots hold row keys. `auto` is off in public repositories and on
      elsewhere. Default: `auto`."
  config:
    description: A YAML file of settings and `models`. By default `f1-gate.yml`, if there is one.
  command:
    description: "What to do: `gate`; `plan`, which only outputs the `models` that a change needs; or `rerun` to run the
      gate job of a pull request again after its labels changed. Default: `gate`."
  artifact:
    description: A name or pattern among this run's artifacts. `predictions` then selects files inside them and defaults to all.
  baseline-ref:
    description: A commit, tag or branch to compare with, whatever the event.
  wait-minutes:
    description: "How long a pull request or queue entry waits for its base's run to give a result. Default: `10`."
  upload:
    description: "Whether to upload report.html, `report-dir` and, for changes that are built on this run, its snapshot.
      Default: `true`."
  store-branch:
    description: "The branch that holds the snapshots. Default: `f1-gate-baselines`."
  record:
    description: "Whether to store this run as a baseline: `auto`, `true` or `false`. Pull requests never do. Default: `auto`."
  require-baseline:
    description: "Makes a missing baseline an error. Default: `false`."
  accept-label:
    description: "The pull request label that accepts a drop. With `:NAME` after it, it accepts one model. Default:
      `accept-regression`."
  accept:
    description: "Accepts a drop where there is no pull request to label. Default: `false`."
  comment:
    description: "When to comment: `always`, `on-failure` or `never`. Default: `always`."
  fail-on-regression:
    description: "With `false`, a failed gate is reported but only errors fail the step. Default: `true`."
  token:
    description: The token for the GitHub API.
    default: ${{ github.token }}
outputs:
  status:
    description: "`error`, `fail`, `accepted`, `no-baseline`, `pass` or `skipped`. Of several models, the first of these
      that any has."
  models:
    description: "With `command: plan`, the names of the models that the change needs, as a JSON list."
  f1:
    description: The candidate's F1 on the positive class, or its macro average if there is none.
  precision:
    description: The candidate's precision, likewise.
  recall:
    description: The candidate's recall, likewise.
  baseline-f1:
    description: The baseline's F1 on its own rows, likewise. Empty without a baseline.
  delta:
    description: The change in `metric` on the rows compared. Empty without a baseline.
  comment-url:
    description: The address of the comment, if one was written.
  report-dir:
    description: A folder with report.md, report.json, report.html, broken.csv, fixed.csv and the baseline used.
runs:
  using: node24
  main: dist/action/index.js
