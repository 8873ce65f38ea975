import { flagName, SETTINGS, type Setting } from '../settings/table.js';
import { flag } from '../settings/values.js';

const USAGE = `f1-gate fails when a classifier's F1 on the positive class drops.

Usage
  f1-gate check PREDICTIONS... --positive-class CLASS [--baseline FILE]
      Score the predictions and compare them. Exit 0 on a pass, 1 on a fail, 2 on an error.
  f1-gate record PREDICTIONS... --out FILE
      Write a snapshot to use as a later baseline. Only scores need a positive class.
  f1-gate compare A B C... --positive-class CLASS
      Set several models on one test set side by side.

PREDICTIONS are files, globs or folders of CSV, TSV, JSON, JSON Lines or Parquet, with
columns such as y_true and y_pred, and ideally id and score.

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
  const options = Object.entries<Setting>(SETTINGS).filter(([key]) => key !== 'predictions');
  return `${[USAGE, ...options.map(describe), '  --help, --version'].join('\n')}\n`;
}
