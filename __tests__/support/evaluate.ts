import path from 'node:path';
import { evaluate, record, UserError } from '../../src/index.js';
import { folderWith } from './folders.js';

/** `times` copies of each line, as in `lines(['sick,sick', 3], ['well,sick', 2])`. */
export function lines(...groups) {
  return groups.flatMap(([line, times]) => Array(times).fill(line));
}

export function csv(header, rows) {
  return `${[header, ...rows].join('\n')}\n`;
}

export function outcomes({ tp = 0, fp = 0, fn = 0, tn = 0 }) {
  return csv('y_true,y_pred', lines(['sick,sick', tp], ['sick,well', fn], ['well,sick', fp], ['well,well', tn]));
}

export function withIds(rows, first = 0) {
  return rows.map((row, at) => `r${first + at},${row}`);
}

export const TWELVE_COUNTS = { tp: 3, fp: 2, fn: 1, tn: 6 };
export const TWELVE = outcomes(TWELVE_COUNTS);
export const TWELVE_ROWS = TWELVE.trim().split('\n').slice(1);

const save = (name, content) => path.join(folderWith({ [name]: content }), name);

/** Options in which `predictions`, `baseline` and `truthFile` are contents. An object of contents is a folder. */
function onDisk(predictions, { baseline, truthFile, ...options }) {
  const isFolder = typeof predictions === 'object' && !ArrayBuffer.isView(predictions);
  return {
    positiveClass: 'sick',
    predictions: isFolder ? folderWith(predictions) : save('new.csv', predictions),
    baseline: baseline === undefined ? undefined : save('old.csv', baseline),
    truthFile: truthFile === undefined ? undefined : save('truth.csv', truthFile),
    ...options,
  };
}

export function check(predictions, options = {}) {
  return evaluate(onDisk(predictions, options));
}

export async function countsOf(predictions, options = {}) {
  const { tp, fp, fn, tn } = (await check(predictions, options)).candidate.positive;
  return { tp, fp, fn, tn };
}

export function snapshot(predictions, options = {}) {
  return record(onDisk(predictions, options));
}

/** The message with which the input is refused. Any other outcome fails the test. */
export async function refusal(predictions, options = {}) {
  const outcome = await check(predictions, options).catch((error) => error);
  if (outcome instanceof UserError) return outcome.message;
  throw new Error(`Expected a refusal, got ${outcome.stack ?? outcome.status}`);
}

export function gate(result, kind) {
  return result.gates.find((item) => item.kind === kind);
}
