// How one commit truly compares with another, counted from its rows without any of the product's code.
import { costOf, rowsOf } from './project.js';

const ROUNDING = 1e-9;

function answersOf(state, { threshold = 0.5, where, weightColumn } = state.settings) {
  const kept = rowsOf(state).filter(({ site }) => !where || site !== 'far');
  const weightOf = weightColumn ? costOf : () => 1;
  return new Map(
    kept.map((row) => [row.id, { sick: row.sick, flagged: row.score >= threshold, weight: weightOf(row) }]),
  );
}

/** The rows that a change is measured against: its base's own, or those of the file that its base tracks. */
export function barOf(state, isFile) {
  if (!isFile) return answersOf(state);
  const threshold = state.file.holds === 'scores' ? state.settings.threshold : undefined;
  return answersOf({ ...state, level: state.file.level }, { ...state.settings, threshold });
}

const total = (rows) => rows.reduce((sum, { weight }) => sum + weight, 0);

function f1Of(rows) {
  const hits = total(rows.filter(({ sick, flagged }) => sick && flagged));
  return (2 * hits) / (2 * hits + total(rows.filter(({ sick, flagged }) => sick !== flagged)));
}

/** Both models on the rows that they share, against today's truth. */
export function changeOf(state, bar, settings = state.settings) {
  const now = answersOf(state, settings);
  const shared = [...bar.keys()].filter((id) => now.has(id));
  const before = shared.map((id) => ({ ...now.get(id), flagged: bar.get(id).flagged }));
  const isRewritten = (id) => now.get(id).sick !== bar.get(id).sick && now.get(id).flagged !== bar.get(id).flagged;
  const isReweighted = now.size === bar.size && shared.some((id) => now.get(id).weight !== bar.get(id).weight);
  const sick = [...now.values()].filter((row) => row.sick);
  return {
    delta: f1Of(shared.map((id) => now.get(id))) - f1Of(before),
    hidesRows: shared.length < bar.size || shared.some(isRewritten) || isReweighted,
    recall: total(sick.filter(({ flagged }) => flagged)) / total(sick),
  };
}

export const exceeds = (drop, limit) => drop > limit + ROUNDING;

/** Which of `drop`, `test-set` and `floor` are wrong with a commit under some settings. */
export function faultsOf(state, bar, settings = state.settings) {
  const { delta, hidesRows, recall } = changeOf(state, bar, settings);
  const faults = {
    drop: exceeds(-delta, settings.tolerance),
    'test-set': hidesRows,
    floor: exceeds(settings.floor ?? 0, recall),
  };
  return Object.keys(faults).filter((name) => faults[name]);
}
