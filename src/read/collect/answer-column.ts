// Collects a column that may hold the truth or the predictions: as one label a row and, once a cell lists more or
// fewer, as lists too. Only the whole of the truth can say which of the two counts.
import { listItems } from '../formats/list-cell.js';
import { cellText, type Cells } from '../formats/table.js';
import { ColumnBuilder, type CodedColumn, type Column } from './column.js';
import { matchLabels } from './label-cells.js';
import { LabelListsBuilder } from './label-lists.js';
import type { Plan } from './plan.js';

export class AnswerBuilder {
  readonly single = new ColumnBuilder('labels', (cell) => this.unwrap(cell));
  lists: LabelListsBuilder | undefined;
  private hasLists: boolean;
  private readonly plan: Plan;
  private readonly truth: AnswerBuilder | undefined;

  /** `truth` is the builder of the truth, if that comes first. */
  constructor(plan: Plan, truth: AnswerBuilder | undefined) {
    this.truth = truth;
    this.plan = plan;
    this.hasLists = plan.separator !== undefined;
  }

  add(cells: Cells, file: string): void {
    const { separator, labelPattern } = this.plan;
    const before = this.single.finish();
    if (separator === undefined) this.single.add(matchLabels(cells, labelPattern, file));
    if (this.hasLists && before.kind === 'coded') this.lists ??= new LabelListsBuilder(this.earlier(before), separator);
    this.lists?.add(cells, this.truth?.lists);
  }

  append(single: Column, lists: Column | undefined, size: number): void {
    this.hasLists ||= lists !== undefined;
    if (this.hasLists) this.lists ??= new LabelListsBuilder(this.single.finish(), this.plan.separator);
    this.lists?.append(lists ?? single);
    if (this.plan.separator === undefined) this.single.append(single, size);
  }

  finishLists(file: string): Column | undefined {
    const column = this.lists?.finish();
    if (column?.kind !== 'coded') return column;
    return { ...column, values: Array.from(matchLabels(column.values, this.plan.labelPattern, file), cellText) };
  }

  /** Without the values that only the current batch brought. */
  private earlier({ values, codes }: CodedColumn): CodedColumn {
    const used = codes.reduce((most, code) => Math.max(most, code + 1), 0);
    return { kind: 'coded', values: values.slice(0, used), codes };
  }

  /** A list of one is its item, and an empty list is no answer. */
  private unwrap(cell: unknown): unknown {
    const items = listItems(cell);
    if (items === undefined) return cell;
    if (items.length === 1) return items[0];
    this.hasLists = true;
    return items.length === 0 ? '' : cell;
  }
}
