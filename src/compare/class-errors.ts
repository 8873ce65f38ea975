// What each class is confused with, now and before.
import { rowsWhere } from '../columns/typed-arrays.js';
import { metricNamed } from '../metrics/definitions.js';
import type { ClassErrors, Confused, Gate } from '../model/result.js';
import { hasLabelSets, NO_ANSWER } from '../model/rows.js';
import type { SideBySide } from './side-by-side.js';
import type { Classes, Side } from './sides/side.js';

const [WORST_CLASSES, MOST_NAMED, MOST_OTHERS] = [16, 200, 30];
const THE_REST = -1;

/** For each wanted class: the rows that it lost to each other class, and those that it took. Means over repeats. */
type Errors = Map<number, { hits: number; missedAs: Map<number, number>; takenFrom: Map<number, number> }>;

function errorsOf({ confusions }: Side, wanted: number[], { labels, classCount, rest }: Classes): Errors {
  const errors: Errors = new Map(wanted.map((code) => [code, { hits: 0, missedAs: new Map(), takenFrom: new Map() }]));
  const isWanted = Uint8Array.from(labels.keys(), (code) => Number(errors.has(code)));
  const all = confusions();
  const add = (rows: Map<number, number> | undefined, code: number, count: number): void => {
    const key = code > classCount && code !== rest ? THE_REST : code;
    rows?.set(key, (rows.get(key) ?? 0) + count);
  };
  for (const { truth, predicted, counts } of all) {
    for (const cell of rowsWhere(counts.length, (at) => isWanted[truth[at]!]! + isWanted[predicted[at]!]! > 0)) {
      const [real, given, rows] = [truth[cell]!, predicted[cell]!, counts[cell]! / all.length];
      const own = errors.get(real);
      if (real === given && own) own.hits += rows;
      if (real === given) continue;
      add(own?.missedAs, given, rows);
      add(errors.get(given)?.takenFrom, real, rows);
    }
  }
  return errors;
}

function listed(now: Map<number, number>, before: Map<number, number> | undefined, labels: string[]): Confused[] {
  const all = [...now].map(([code, rows]) => ({
    label: labels[code] ?? null,
    rows,
    was: before ? (before.get(code) ?? 0) : null,
  }));
  const rise = ({ rows, was }: Confused): number => rows - (was ?? 0);
  const named = all.filter(({ label }) => label !== null).sort((a, b) => rise(b) - rise(a) || b.rows - a.rows);
  const others = [...all.filter(({ label }) => label === null), ...named.splice(MOST_OTHERS)];
  const total = (of: (item: Confused) => number): number => others.reduce((sum, item) => sum + of(item), 0);
  const rest = { label: null, rows: total(({ rows }) => rows), was: before ? total(({ was }) => was!) : null };
  return [...named, ...(others.length > 0 ? [rest] : [])].sort((a, b) => rise(b) - rise(a));
}

/** The classes that failed gates name. The gates take turns, so that one with many does not crowd out another's. */
function namedBy(gates: Gate[]): string[] {
  const named = gates
    .filter(({ passed }) => !passed)
    .flatMap(({ checks }) => checks.flatMap(({ label }, turn) => (label === undefined ? [] : { label, turn })))
    .sort((a, b) => a.turn - b.turn);
  return [...new Set(named.map(({ label }) => label))].slice(0, MOST_NAMED);
}

/** Empty where there is no confusion matrix. */
export function classErrorsOf(sides: SideBySide, gates: Gate[]): ClassErrors[] {
  const { labels, classCount, positive } = sides;
  const [before, now] = [sides.baseline?.pair.baseline, sides.baseline?.pair.candidate ?? sides.candidate];
  const isCounted = (side: Side | undefined): side is Side =>
    side?.repeats[0] !== undefined && !hasLabelSets(side.repeats[0]);
  if (!isCounted(now)) return [];
  const f1 = metricNamed('f1');
  const ranked = Array.from({ length: classCount }, (_, at) => at + 1)
    .filter((code) => now.sizes[code]! > 0)
    .map((code) => {
      const { value } = now.measure(f1, code)!;
      return { code, value, fall: before?.sizes[code] ? (before.measure(f1, code)?.value ?? value) - value : 0 };
    })
    .sort((a, b) => b.fall - a.fall || a.value - b.value)
    .map(({ code }) => code);
  const first = namedBy(gates).map((label) => labels.indexOf(label));
  const wanted = [...new Set([...first, ...ranked.slice(0, WORST_CLASSES), positive ?? NO_ANSWER])].filter(
    (code) => now.sizes[code]! > 0,
  );
  const [old, errors] = [isCounted(before) ? errorsOf(before, wanted, sides) : undefined, errorsOf(now, wanted, sides)];
  return [...errors].map(([code, { hits, missedAs, takenFrom }]) => ({
    label: labels[code]!,
    support: now.sizes[code]!,
    hits,
    missedAs: listed(missedAs, old?.get(code)!.missedAs, labels),
    takenFrom: listed(takenFrom, old?.get(code)!.takenFrom, labels),
  }));
}
