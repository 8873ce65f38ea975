// A run and its baseline → the result. Pure: count, compare, judge.
import { contestOf, type Contest } from '../compare/contest.js';
import { countFlips, listBrokenRows } from '../compare/flips.js';
import { isEdited } from '../compare/match.js';
import { slicesOf } from '../compare/slices.js';
import { DISPLAY_LEVEL, type Drop, type Evidence } from '../gate/targets.js';
import { judge } from '../gate/verdict.js';
import { countAnswers } from '../metrics/cells.js';
import { countMetricNamed } from '../metrics/definitions.js';
import { reportedScores, type Reported } from '../metrics/reported.js';
import { scoresOf } from '../metrics/scores.js';
import { maskRareAnswers, tallyOf } from '../metrics/tally.js';
import { trivialModels } from '../metrics/trivial.js';
import { findingsIn } from '../report/findings.js';
import type { Comparison, Ranking, Result, Scores } from '../model/result.js';
import { ENOUGH_ROWS, NO_ANSWER, type Answers, type Run } from '../model/run.js';
import type { Settings } from '../settings/parse.js';
import type { Snapshot, Totals } from '../snapshot/snapshot.js';

export interface Baseline {
  /** Null when there is nothing to compare with. */
  baseline: Snapshot | Reported | null;
  origin: string;
  notes: string[];
  history?: Result['history'];
}

function scoresFor(
  cells: Answers,
  labels: string[],
  positive: number | null,
  ranking: Ranking | null,
  { rowDetails }: Settings,
): Scores {
  const shown = !rowDetails ? maskRareAnswers(labels, tallyOf(cells, labels.length)) : labels;
  const withoutCode =
    ranking && (Object.fromEntries(Object.entries(ranking).filter(([key]) => key !== 'positive')) as Ranking);
  return scoresOf(cells, shown, positive, withoutCode);
}

function baselineScores({ baseline, alignment }: Contest, { run, settings }: Evidence): Result['baseline'] {
  const hadPositive = alignment.baselineSupport[run.positive ?? NO_ANSWER]! > 0;
  const own = hadPositive ? alignment.fromBaseline.indexOf(run.positive!) : -1;
  // The candidate's spellings, so that a report can set the two side by side.
  const labels = alignment.fromBaseline.map((code) => alignment.labels[code]!);
  if (baseline.kind === 'report') {
    const classes = baseline.classes.map((item, at) => ({ ...item, label: labels[at]! }));
    return reportedScores({ ...baseline, classes }, classes[own]);
  }
  return scoresFor(
    baseline.cells,
    labels,
    own < 0 ? null : own,
    baseline.ranking?.positive === own ? baseline.ranking : null,
    settings,
  );
}

function comparisonOf(
  { match, overall, alignment, rankings }: Contest,
  drop: Drop,
  { run, settings }: Evidence,
): Comparison {
  const { baseline, candidate, delta } = drop;
  const common = {
    rows: overall.candidate.tally!.rows,
    metric: settings.metric,
    baseline,
    candidate,
    delta,
    interval: drop.interval(),
    level: settings.confidence ?? DISPLAY_LEVEL,
  };
  if ('reason' in match) {
    const unknown = { fixed: null, broken: null, added: null, removed: null, relabelled: null, shared: null };
    return { basis: 'unpaired', ...common, ...unknown, unpairedBecause: match.reason };
  }
  const { added, removed, relabelled } = match;
  const onSharedRows = (side: 'baseline' | 'candidate'): Scores =>
    scoresFor(
      countAnswers(match[side], alignment.labels.length),
      alignment.labels,
      run.positive,
      typeof rankings === 'string' ? null : rankings[side],
      settings,
    );
  const shared = isEdited(match) ? { baseline: onSharedRows('baseline'), candidate: onSharedRows('candidate') } : null;
  return {
    basis: shared ? 'shared-rows' : 'same-rows',
    ...common,
    ...countFlips(match),
    added,
    removed,
    relabelled,
    shared,
    unpairedBecause: null,
  };
}

export function assess(
  run: Run,
  totals: Totals,
  { baseline, origin, notes, history = [] }: Baseline,
  settings: Settings,
): Result {
  const contest = baseline && contestOf(run, totals, baseline, settings);
  const evidence = { run, totals, contest, settings };
  const { status, gates, drop } = judge(evidence);
  const metric = countMetricNamed(settings.metric);
  const tally = tallyOf(totals.cells, run.labels.length);
  const { rowDetails } = settings;
  const result: Result = {
    schema: 1,
    status,
    name: settings.name,
    positiveClass: run.positive === null ? null : run.labels[run.positive]!,
    metric: metric.name,
    value: metric.value(tally, run.positive ?? NO_ANSWER),
    tolerance: settings.tolerance,
    candidate: scoresFor(totals.cells, run.labels, run.positive, totals.ranking, settings),
    baseline: contest && baselineScores(contest, evidence),
    comparison: contest && drop && comparisonOf(contest, drop, evidence),
    gates,
    slices: slicesOf(run, contest, metric).filter(({ rows }) => rowDetails || rows >= ENOUGH_ROWS),
    brokenRows: rowDetails && contest && 'rows' in contest.match ? listBrokenRows(run, contest.match) : null,
    trivial: trivialModels(tally, run.labels, metric, run.positive),
    findings: [],
    history,
    origin,
    acceptance: null,
    source: run.source,
    notes: [...run.notes, ...notes],
  };
  return { ...result, findings: findingsIn(result) };
}
