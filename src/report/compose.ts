// A result → a document. What explains the verdict is in the open, and the rest is folded.
import { whole } from '../text/prose.js';
import type { Failure, Finding, Result } from '../model/result.js';
import { classReport, FEW_CLASSES } from './class-tables.js';
import { bullets, paragraph, section, type Document } from './document.js';
import { comparedScores, hasClasses, underName } from './wording.js';
import { detailSections } from './sections.js';
import { accuracyCaveat, footerOf, headlineOf, reasonBlocks, standingBlocks } from './first-screen.js';

/** These mean that the gate protects nothing, so even a pass shows them. */
export const ALARMS = new Set(['never-predicts', 'no-better-than-trivial']);

const WORST_CLASSES = 5;

function nothingChanged({ status, comparison }: Result): boolean {
  return (
    status === 'pass' &&
    comparison?.basis === 'same-rows' &&
    comparison.delta === 0 &&
    comparison.broken === 0 &&
    comparison.fixed === 0
  );
}

/** `roomy` is for a page of its own, which lists more and folds less than a comment. */
export function documentOf(result: Result, roomy = false): Document {
  const frame = { ...headlineOf(result), footer: footerOf(result), baseRun: result.basis.run };
  const isGood = frame.tone === 'good';
  const isOpen = ({ id }: Finding): boolean => !isGood || ALARMS.has(id);
  const open = result.findings.filter(isOpen).map(({ text }) => text);
  const folded = result.findings.filter((finding) => !isOpen(finding)).map(({ text }) => text);
  const details = detailSections(result, roomy);
  const report = [...(hasClasses(result) ? classReport(result) : []), ...bullets(folded)];
  if (isGood) {
    const reason = nothingChanged(result) && !roomy ? [] : reasonBlocks(result);
    const rest = roomy
      ? [...report, ...details]
      : section(result.candidate ? 'Classification report' : 'Details', 10, [...report, ...details]);
    return { ...frame, blocks: [...reason, ...standingBlocks(result), ...bullets(open), ...rest] };
  }
  const reason = [...reasonBlocks(result), ...standingBlocks(result), ...bullets([...open, ...accuracyCaveat(result)])];
  if (!hasClasses(result)) return { ...frame, blocks: [...reason, ...details] };
  const classCount = comparedScores(result).candidate.classes.length;
  const allClasses =
    classCount > FEW_CLASSES ? section(`Classification report (${whole(classCount)} classes)`, 1, report) : [];
  return {
    ...frame,
    blocks: [
      ...reason,
      ...classReport(result, classCount > FEW_CLASSES ? WORST_CLASSES : FEW_CLASSES),
      ...allClasses,
      ...details,
    ],
  };
}

export function failureDocument({ name, message }: Failure): Document {
  return {
    tone: 'bad',
    headline: underName(name, 'The check ended in an error, so there is no verdict'),
    blocks: paragraph(message.slice(0, 5000)),
    footer: [],
  };
}
