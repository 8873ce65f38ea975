// A result → a document. What explains the verdict is in the open, and the rest is folded.
import type { Failure, Result } from '../model/result.js';
import { counted, listOf } from '../text/prose.js';
import { classReport, trueClasses } from './class-tables.js';
import { confusionBlocks, FEW_CLASSES } from './confusions.js';
import { bullets, paragraph, section, type Block, type Document, type Section } from './document.js';
import { footerOf, openingBlocks, sortFindings, whatToDo } from './first-screen.js';
import { headlineOf } from './headline.js';
import { calibrationSection, thresholdSection } from './score-sections.js';
import {
  brokenRowsSection,
  figureBlocks,
  gatesSection,
  historySection,
  slicesSection,
  trivialSection,
  whatWasRead,
} from './sections.js';
import { hasClasses, underName } from './wording.js';

/** How many of each a comment lists, and how many a page of its own. */
const ROOM = {
  comment: { rows: 15, slices: 30, classes: 300, figures: 50, confusions: 3 },
  page: { rows: Infinity, slices: 1000, classes: 10_000, figures: 1000, confusions: 8 },
};
/** The rows of a table on the first screen. */
const OPEN_ROWS = 5;

/** Several sections under one title. A fold that holds one is that section. */
function fold(sections: Section[]): Section[] {
  if (sections.length <= 1) return sections;
  const titles = sections.map(({ title }, at) =>
    at === 0 ? title : title.replace(/^./, (first) => first.toLowerCase()),
  );
  return section(listOf(titles), Math.max(...sections.map(({ worth }) => worth)), sections);
}

/** The table for the first screen, and all of it if that is cut. */
function mainTable(result: Result, room: (typeof ROOM)['page'], isOpen: boolean): { open: Block[]; rest: Section[] } {
  if (!hasClasses(result)) {
    const rest = section('All figures', 10, figureBlocks(result, room.figures));
    return {
      open: isOpen ? figureBlocks(result, OPEN_ROWS) : [],
      rest: isOpen && result.figures.length <= OPEN_ROWS ? [] : rest,
    };
  }
  const { length } = trueClasses(result);
  const all = classReport(result, room.classes);
  if (!isOpen) return { open: [], rest: section('Classification report', 10, all) };
  if (length <= FEW_CLASSES) return { open: all, rest: [] };
  return { open: classReport(result, OPEN_ROWS), rest: section(`All ${counted(length, 'class', 'classes')}`, 1, all) };
}

/** `roomy` is for a page of its own, which lists more and folds nothing. */
export function documentOf(result: Result, roomy = false): Document {
  const frame = { ...headlineOf(result), footer: footerOf(result), baseRun: result.basis.run };
  const isGood = frame.tone === 'good';
  const room = ROOM[roomy ? 'page' : 'comment'];
  const table = mainTable(result, room, roomy || !isGood);
  const ofClasses = hasClasses(result) ? result : undefined;
  const rows = brokenRowsSection(result, room.rows);
  const places = [
    ...slicesSection(result, room.slices),
    ...section('Confusions', 9, ofClasses ? confusionBlocks(ofClasses, room.confusions) : [], 'confusion'),
  ];
  const more = [
    ...section('Findings', 5, bullets(sortFindings(result, isGood).folded)),
    ...(ofClasses
      ? [
          ...section('Figures', 7, figureBlocks(result, room.figures)),
          ...thresholdSection(ofClasses),
          ...calibrationSection(ofClasses),
        ]
      : []),
    ...(ofClasses && roomy ? trivialSection(ofClasses) : []),
    ...historySection(result),
    ...gatesSection(result),
    ...whatWasRead(result),
  ];
  const notes = result.notes.length > 0 ? ` (${counted(result.notes.length, 'note')})` : '';
  // On a page, the long list of rows must not push the plots out of sight.
  const isDrawn = ({ figure }: Section): boolean => figure !== undefined;
  const details = roomy
    ? [...places, ...table.rest, ...more.filter(isDrawn), ...rows, ...more.filter((part) => !isDrawn(part))]
    : [...table.rest, ...rows, ...fold(places), ...section(`More details${notes}`, 8, more)];
  // On a phone the table can fill the screen, so the advice comes before it.
  return { ...frame, blocks: [...openingBlocks(result, isGood), ...whatToDo(result), ...table.open, ...details] };
}

export function failureDocument({ name, message }: Failure): Document {
  return {
    tone: 'bad',
    headline: underName(name, 'The check ended in an error, so there is no verdict'),
    blocks: paragraph(message.slice(0, 5000)),
    footer: [],
  };
}
