// A run and its baseline → the result. Pure: compare, judge, and put into words.
import { changeIn } from '../compare/change.js';
import { listBrokenRows } from '../compare/changed-rows.js';
import { classErrorsOf } from '../compare/class-errors.js';
import { countFlips } from '../compare/flips.js';
import { valuesOf } from '../compare/interval.js';
import type { Metric } from '../metrics/metric.js';
import { allRows, basisOf, setSideBySide, type SideBySide } from '../compare/side-by-side.js';
import { listSlices } from '../compare/slices.js';
import { slideOf } from '../gate/drift.js';
import { judge, type Verdict } from '../gate/verdict.js';
import { metricNamed } from '../metrics/definitions.js';
import { tallyOf } from '../metrics/tally.js';
import { trivialModels } from '../metrics/trivial.js';
import type { Comparison, CountedScores, Result } from '../model/result.js';
import { ENOUGH_ROWS, NO_ANSWER } from '../model/rows.js';
import type { Run } from '../model/run.js';
import { findingsIn } from '../report/findings.js';
import { gateOf, unpairedBecause } from '../report/rulings.js';
import type { Settings } from '../settings/parse.js';
import type { Snapshot, Totals } from '../snapshot/snapshot.js';

const DISPLAY_LEVEL = 0.95;
const MOST_FIGURES = 1000;

export interface Candidate {
  run: Run;
  /** One for each repeat. */
  totals: Totals[];
}

export interface FoundBaseline {
  /** Null when there is nothing to compare with. */
  content: Snapshot | null;
  /** Where it came from, or why there is none. */
  origin: string;
  basis: Result['basis'];
  notes: string[];
  caveats?: string[];
  history?: Result['history'];
  /** An older commit whose predictions were the very same. */
  sameAs?: string;
}

function comparisonOf(sides: SideBySide, { metric, confidence, rowDetails }: Settings): Comparison | null {
  if (!sides.baseline) return null;
  const { match, pair } = sides.baseline;
  const measured = metricNamed(metric);
  const change = changeIn(
    sides,
    allRows(sides),
    measured,
    measured.covers === 'all' ? NO_ANSWER : (sides.positive ?? NO_ANSWER),
  );
  if ('reason' in change) return null;
  const { baseline, candidate, delta } = change;
  const [basis, level] = [basisOf(match), confidence ?? DISPLAY_LEVEL];
  const common = {
    basis,
    rows: pair.candidate.rows,
    metric,
    baseline,
    candidate,
    delta,
    interval: change.interval(level),
    level,
  };
  if (!match.paired) {
    const unknown = { fixed: null, broken: null, added: null, removed: null, relabelled: null, shared: null };
    return { ...common, ...unknown, unpairedBecause: unpairedBecause(match) };
  }
  const { added, removed, relabelled } = match;
  const describe = (side: 'baseline' | 'candidate'): CountedScores => pair[side].describe(rowDetails) as CountedScores;
  const shared =
    basis === 'shared-rows' || !match.sameWeights
      ? { baseline: describe('baseline'), candidate: describe('candidate') }
      : null;
  return { ...common, ...countFlips(pair.flips()!), added, removed, relabelled, shared, unpairedBecause: null };
}

function repeatsIn({ candidate, baseline, positive }: SideBySide, metric: Metric): Result['repeats'] {
  const [before, now] = [baseline?.pair.baseline, baseline?.pair.candidate ?? candidate];
  if (!before?.parts && !now.parts) return null;
  const code = positive ?? NO_ANSWER;
  return { baseline: before ? valuesOf(before, metric, code) : [], candidate: valuesOf(now, metric, code) };
}

function weightNotes({ baseline }: SideBySide): string[] {
  const match = baseline?.match;
  if (!match?.paired || match.sameWeights || match.removed > 0 || match.added === 0) return [];
  return ["Rows were added, and the old ones weigh differently now. Both models are scored with today's weights."];
}

function figuresOf({ figures }: Run, baseline: Snapshot | null): Result['figures'] {
  return [...figures]
    .slice(0, MOST_FIGURES)
    .map(([name, candidate]) => ({ name, candidate, baseline: baseline?.figures.get(name) ?? null }));
}

export function resultOf(
  { run, totals }: Candidate,
  sides: SideBySide,
  verdict: Verdict,
  found: FoundBaseline,
  settings: Settings,
): Result {
  const { candidate, baseline, positive } = sides;
  const { rowDetails } = settings;
  const metric = metricNamed(settings.metric);
  const gates = verdict.gates.map((ruling) => gateOf(ruling, { ...settings, origin: found.basis }));
  const result: Result = {
    schema: 1,
    status: verdict.status,
    name: settings.name,
    positiveClass: positive === null ? null : run.labels[positive]!,
    metric: metric.name,
    direction: settings.direction,
    value: candidate.measure(metric, positive ?? NO_ANSWER)!.value,
    tolerance: settings.tolerance,
    isWeighted: candidate.isWeighted,
    repeats: repeatsIn(sides, metric),
    candidate: candidate.describe(rowDetails),
    figures: figuresOf(run, found.content),
    baseline: baseline?.own.describe(rowDetails) ?? null,
    comparison: comparisonOf(sides, settings),
    gates,
    slices: listSlices(sides, metric, settings).filter(({ rows }) => rowDetails || rows >= ENOUGH_ROWS),
    classErrors: classErrorsOf(sides, gates),
    brokenRows: rowDetails ? listBrokenRows(sides) : null,
    trivial: totals[0]
      ? trivialModels(tallyOf(totals[0].confusion, run.labels.length), run.labels, metric, positive)
      : [],
    findings: [],
    history: found.history ?? [],
    origin: found.origin,
    basis: found.basis,
    slide: slideOf(sides, settings)?.after ?? null,
    changedSettings: [],
    remedies: [],
    acceptance: null,
    source: run.source,
    notes: [...run.notes, ...found.notes, ...weightNotes(sides)],
    caveats: [...(found.caveats ?? []), ...weightNotes(sides)],
  };
  return { ...result, findings: findingsIn(result, found.sameAs) };
}

export function assess(candidate: Candidate, found: FoundBaseline, settings: Settings): Result {
  const sides = setSideBySide(candidate.run, candidate.totals, found.content, settings);
  return resultOf(candidate, sides, judge(sides, settings), found, settings);
}
