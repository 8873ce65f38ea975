import { flagName, type Setting } from '../settings/table.js';
import { flag } from '../settings/values.js';
import { FLAGS } from './arguments.js';

const USAGE = `f1-gate fails when a classifier's F1 on the positive class drops.

Usage
  f1-gate check PREDICTIONS... --positive-class CLASS [--baseline FILE | --against BRANCH]
      Score the predictions and compare them. Exit 0 on a pass, 1 on a fail, 2 on an error.
  f1-gate record PREDICTIONS... --out FILE
      Write a snapshot to use as a later baseline. Only scores need a positive class.
  f1-gate compare A B C... --positive-class CLASS
      Set several models on one test set side by side.

PREDICTIONS are files, globs or folders of CSV, TSV, JSON, JSON Lines, Parquet, NumPy or
Excel, with columns such as y_true and y_pred, and ideally id and score. One summary also
works: a classification report, a confusion matrix or a JSON object of figures.

Settings may stand in f1-gate.yml in the current folder, under the names of the options.
Options win over it, and --case-sensitive=false turns off a switch that it turns on.
If it has models, check gates them all, and --name picks one.

Options
  --format text|markdown|json|html
      How to print the report. Default: text.
  --out FILE
      Where to write the snapshot, or the report in place of standard output.`;

function describe([key, { kind, shape, about, default: fallback }]: [string, Setting]): string {
  const extras = [
    shape === 'list' ? ' May be repeated.' : '',
    fallback !== undefined && kind !== flag ? ` Default: ${fallback}.` : '',
  ];
  const text = `${about}${extras.join('')}`.replaceAll('`', '').replace(/(.{1,84})(?: |$)/g, '\n      $1');
  return `  --${flagName(key)}${kind === flag ? '' : ' VALUE'}${text}`;
}

export function helpText(): string {
  const options = Object.entries(FLAGS).filter(([key]) => key !== 'predictions');
  return `${[USAGE, ...options.map(describe), '  --help, --version'].join('\n')}\n`;
}
