// The report of several models: a table, then each model's own report.
import type { ModelReport, Reports, Result } from '../model/result.js';
import { counted, decimalsToTell, listOf, quote, whole } from '../text/prose.js';
import { documentOf, failureDocument } from './compose.js';
import { paragraph, section, type Block, type Document, type Tone } from './document.js';
import { hasWarnings } from './first-screen.js';
import { arrow, rate, subjectOf, underName } from './wording.js';

type Status = ModelReport['status'];

/** Worst first. */
const STATUSES: Record<Status, { tone: Tone; one: string; many?: string }> = {
  error: { tone: 'bad', one: 'ended in an error' },
  fail: { tone: 'bad', one: 'failed' },
  accepted: { tone: 'unsure', one: 'was accepted', many: 'were accepted' },
  'no-baseline': { tone: 'neutral', one: 'has no baseline', many: 'have no baseline' },
  pass: { tone: 'good', one: 'passed' },
  skipped: { tone: 'neutral', one: 'was skipped', many: 'were skipped' },
};
const WORST_FIRST = Object.keys(STATUSES) as Status[];
/** Too little for a terminal, where the table says enough. */
const WORTH_OF_QUIET_MODELS = 3;
const WORTH_OF_DETAILS = 10;
const OWN_FOLDS = 3;

export function worstStatus(statuses: Status[]): Status {
  return WORST_FIRST.find((status) => statuses.includes(status)) ?? 'skipped';
}

export function reportsOf(results: ModelReport[]): Reports {
  return { schema: 1, status: worstStatus(results.map(({ status }) => status)), results };
}

export function isResult(report: ModelReport | Reports): report is Result {
  return 'gates' in report;
}

function isInconclusive(report: ModelReport): boolean {
  return isResult(report) && report.status === 'pass' && report.gates.some(({ inconclusive }) => inconclusive);
}

function rowOf(report: ModelReport): string[] {
  const start = [quote(report.name), isInconclusive(report) ? 'inconclusive' : report.status.replace('-', ' ')];
  if (!isResult(report)) return [...start, '', '', '', ''];
  if (!report.comparison) return [...start, '', rate(report.value), '', subjectOf(report)];
  const { baseline, candidate, delta } = report.comparison;
  const decimals = decimalsToTell([baseline, baseline + delta], [0, delta]);
  return [...start, arrow(delta, decimals), candidate.toFixed(decimals), baseline.toFixed(decimals), subjectOf(report)];
}

function tally(results: ModelReport[]): string {
  const parts = WORST_FIRST.flatMap((status) => {
    const count = results.filter((report) => report.status === status).length;
    const { one, many = one } = STATUSES[status];
    return count === 0 ? [] : `${whole(count)} ${count === 1 ? one : many}`;
  });
  return `Of ${counted(results.length, 'model')}, ${listOf(parts)}`;
}

/** Whether its report says something that the table does not, and that should not be missed. */
function needsAttention(report: ModelReport): boolean {
  if (['bad', 'unsure'].includes(STATUSES[report.status].tone) || isInconclusive(report)) return true;
  return isResult(report) && hasWarnings(report);
}

function blocksOf(report: ModelReport, roomy: boolean): Block[] {
  const { headline, blocks, footer } = documentOfReport(report, roomy);
  const result = isResult(report) ? report : undefined;
  return [
    { kind: 'heading', text: report.name === 'model' ? `${quote(report.name)}: ${headline}` : headline },
    ...blocks.map((block) => (block.kind === 'section' ? { ...block, result } : block)),
    ...paragraph(footer.join(' · ')),
  ];
}

/** The first screen of each, with one fold for the rest. Many share a fold, as a comment has four at most. */
function openModels(reports: ModelReport[]): Block[] {
  const parts = reports.map((report) => {
    const blocks = blocksOf(report, false);
    const sections = blocks.filter((block) => block.kind === 'section');
    return {
      open: blocks.filter((block) => block.kind !== 'section'),
      rest: section(`Details of ${report.name}`, WORTH_OF_DETAILS, sections),
    };
  });
  if (parts.length <= OWN_FOLDS) return parts.flatMap(({ open, rest }) => [...open, ...rest]);
  const rest = parts.flatMap((part) => part.rest);
  return [...parts.flatMap(({ open }) => open), ...section('Details', WORTH_OF_DETAILS, rest)];
}

function documentOfMany({ status, results }: Reports, roomy: boolean): Document {
  const sorted = results.toSorted((a, b) => WORST_FIRST.indexOf(a.status) - WORST_FIRST.indexOf(b.status));
  const open = sorted.filter(needsAttention);
  const quiet = sorted.filter((report) => !needsAttention(report)).flatMap((report) => blocksOf(report, roomy));
  // A phone shows only the first few columns.
  const head = ['Model', 'Status', 'Change', 'This run', 'Baseline', 'Metric'];
  return {
    tone: status === 'pass' && results.some(isInconclusive) ? 'unsure' : STATUSES[status].tone,
    headline: tally(results),
    blocks: [
      { kind: 'table', title: 'Models', head, rows: sorted.map(rowOf), leftColumns: head.length },
      ...(roomy ? open.flatMap((report) => blocksOf(report, true)) : openModels(open)),
      ...section(open.length > 0 ? 'The other models' : 'Each model', WORTH_OF_QUIET_MODELS, quiet),
    ],
    footer: [],
    baseRun: sorted.filter(isResult).find(({ basis }) => basis.run !== undefined)?.basis.run,
  };
}

const UNJUDGED = { skipped: 'Skipped', fail: 'No longer gated', accepted: 'Accepted: no longer gated' };

/** `roomy` is for a page of its own. */
export function documentOfReport(report: ModelReport | Reports, roomy = false): Document {
  if ('results' in report) return documentOfMany(report, roomy);
  if (isResult(report)) return documentOf(report, roomy);
  if (report.status === 'error') return failureDocument(report);
  const { status, name, message } = report;
  return {
    tone: STATUSES[status].tone,
    headline: underName(name, UNJUDGED[status]),
    blocks: paragraph(message),
    footer: [],
  };
}
