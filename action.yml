# Generated from src/settings/table.ts by `npm run generate`.
name: f1-gate
description: Fail a pull request when a classifier's F1 on the class you care about drops.
branding:
  icon: check-circle
  color: green
inputs:
  predictions:
    description: The files, globs or folders that together hold the predictions for one test set. One classification report,
      confusion matrix or JSON file of figures works too. One a line.
  positive-class:
    description: The class that you care about, such as `fraud`. Required unless `metric` covers all classes or is one of
      your own figures.
  baseline:
    description: Predictions, a summary or a snapshot to compare with. Without it, the action uses the stored baseline.
  paths:
    description: The files that the model depends on, from the root of the repository. A change to none of them needs no
      predictions. One a line.
  metrics-file:
    description: A JSON object of further figures, such as latency, to store, show and use in `rules`.
  name:
    description: "The model's name. Each name has its own stored baselines. With `models` in the config file, it picks one
      of them. Default: `model`."
  metric:
    description: "What the main gate compares, such as `f1`, `recall`, `macro-f1` or `roc-auc`, or the dotted path of a
      figure. Default: `f1`."
  direction:
    description: Which way is better, `higher` or `lower`, when `metric` is a figure whose name does not say.
  tolerance:
    description: "How much worse `metric` may get and still pass. With `0.01`, F1 may fall from 0.80 to 0.79. Default: `0`."
  confidence:
    description: With a level such as `0.95`, a drop passes if it could be luck, which is when its interval reaches zero.
      Off by default.
  max-drift:
    description: How far several small drops may take `metric` below the branch's best, or `off`. By default it is twice
      `tolerance`, or off if that is 0 or `confidence` is set.
  rules:
    description: Further gates, such as `recall >= 0.80` or `f1 drop <= 0.10 by region`. One a line.
  allow-test-set-change:
    description: "Lets rows be removed or replaced without failing the test-set gate. Use it if the test set changes all the
      time. Default: `false`."
  truth-column:
    description: "The column of true labels: a name, a dotted JSON path, or `#3` for a position. Detected by default."
  prediction-column:
    description: The column of predicted labels. Detected by default.
  score-column:
    description: The column with the positive class's score, or `none`. Detected by default.
  id-column:
    description: The column or columns that identify a row, or `none`. Detected by default. One a line.
  count-column:
    description: The column that says how many rows each line of a count table stands for, or `none`. Detected by default.
  weight-column:
    description: The column that says how much each row counts in a metric, or `none`. `sample_weight` and `case_weight` are
      detected.
  repeat-column:
    description: The column that tells several runs over the same rows apart, such as `seed` or `#file`. Each metric is then
      the mean over the runs.
  label-separator:
    description: What joins a row's labels in multi-label data, such as `|`. Write `space` for a space, or `none`.
  label-columns:
    description: For multi-label data, the labels that each have a column of 0 and 1, or of scores. One a line.
  truth-file:
    description: A separate file that holds the truth, joined by id or else by position.
  threshold:
    description: Predict the positive class when its score is at least this. A file with only scores is cut at 0.5 by default.
  label-map:
    description: Renames predicted labels, as in `LABEL_1=fraud`. A label is renamed at most once. One a line.
  label-pattern:
    description: A regular expression that finds the label inside a longer truth or prediction. Its first group is the label.
  case-sensitive:
    description: "Treats labels such as `Spam` and `spam` as different classes. Default: `false`."
  where:
    description: "Rows to keep: `column=value` or `column!=value`, in any letter case. One a line."
  slice-by:
    description: Columns to break the result down by. One a line.
  show-columns:
    description: Columns to show beside the rows that broke. One a line.
  row-details:
    description: "Whether reports name single rows and snapshots hold hashed ids. `auto` is off in public repositories and
      on elsewhere. Default: `auto`."
  config:
    description: A YAML file of settings and `models`. By default `f1-gate.yml`, if there is one.
  command:
    description: "What to do. `gate` judges the predictions. `plan` only outputs the `models` that a change needs. `rerun`
      runs the gate job of a pull request again after its labels changed. Default: `gate`."
  artifact:
    description: The name of the artifact of this run that holds the predictions, or a pattern for several. All files in it
      are read, unless `predictions` selects some.
  baseline-ref:
    description: A commit, tag or branch to compare with, whatever the event.
  wait-minutes:
    description: "How many minutes a pull request or merge queue entry waits for the result of the commit that it was built
      on. Default: `10`."
  upload:
    description: "Whether to upload report.html, `report-dir` and the snapshot as artifacts. Stacked pull requests need the
      snapshot. Default: `true`."
  store-branch:
    description: "The branch that holds the snapshots. Default: `f1-gate-baselines`."
  record:
    description: "Whether to store this run as a baseline: `auto`, `true` or `false`. Pull requests never do. Default: `auto`."
  require-baseline:
    description: "Makes a missing baseline an error. Default: `false`."
  accept-label:
    description: "The pull request label that accepts a drop. A label such as `accept-regression:fraud` accepts it for one
      model. Default: `accept-regression`."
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
    description: "From worst to best: `error`, `fail`, `accepted`, `no-baseline`, `pass` or `skipped`. With several models,
      it is the worst of theirs."
  models:
    description: "With `command: plan`, the names of the models that the change needs, as a JSON list."
  f1:
    description: This run's F1 for the positive class. Without a positive class, it is the macro average.
  precision:
    description: This run's precision for the positive class, or else its macro average.
  recall:
    description: This run's recall for the positive class, or else its macro average.
  baseline-f1:
    description: The same as `f1`, for the baseline on its own test set. Empty without a baseline.
  delta:
    description: This run's `metric` minus the baseline's, on the rows that were compared. Empty without a baseline.
  comment-url:
    description: The address of the comment, if one was written.
  report-dir:
    description: A folder with report.md, report.json, report.html, broken.csv, fixed.csv and the baseline used.
runs:
  using: node24
  main: dist/action/index.js
