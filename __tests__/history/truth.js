// How one commit truly compares with another, counted from its rows without any of the product's code.
import { rowsOf } from './project.js';

const ROUNDING = 1e-9;

function answersOf(state, { threshold = 0.5, where } = state.settings) {
  const kept = rowsOf(state).filter(({ site }) => !where || site !== 'far');
  return new Map(kept.map(({ id, sick, score }) => [id, { sick, flagged: score >= threshold }]));
}

/** The rows that a change is measured against: its base's own, or those of the file that its base tracks. */
export function barOf(state, isFile) {
  if (!isFile) return answersOf(state);
  const threshold = state.file.holds === 'scores' ? state.settings.threshold : undefined;
  return answersOf({ ...state, level: state.file.level }, { ...state.settings, threshold });
}

function f1Of(rows) {
  const hits = rows.filter(({ sick, flagged }) => sick && flagged).length;
  return (2 * hits) / (2 * hits + rows.filter(({ sick, flagged }) => sick !== flagged).length);
}

/** Both models on the rows that they share, against today's truth. */
export function changeOf(state, bar, settings = state.settings) {
  const now = answersOf(state, settings);
  const shared = [...bar.keys()].filter((id) => now.has(id));
  const before = shared.map((id) => ({ sick: now.get(id).sick, flagged: bar.get(id).flagged }));
  const isRewritten = (id) => now.get(id).sick !== bar.get(id).sick && now.get(id).flagged !== bar.get(id).flagged;
  const sick = [...now.values()].filter((row) => row.sick);
  return {
    delta: f1Of(shared.map((id) => now.get(id))) - f1Of(before),
    hidesRows: shared.length < bar.size || shared.some(isRewritten),
    recall: sick.filter(({ flagged }) => flagged).length / sick.length,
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
