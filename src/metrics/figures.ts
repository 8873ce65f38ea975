// A number from a file of figures, as a metric.
import type { Figures } from '../model/summary.js';
import { quote } from '../text/prose.js';
import { inexact, type Metric } from './metric.js';

function wordsIn(text: string): string[] {
  return text
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z\d]+/)
    .filter(Boolean);
}

/** Whether a path such as `test.f1_macro` holds a name such as `macro-f1`. */
export function holdsName(path: string, name: string): boolean {
  const [has, needs] = [wordsIn(path), wordsIn(name)];
  return needs.every((word) => has.includes(word)) || has.includes(needs.join(''));
}

/** The paths that a metric could mean: its very name, or else for a built-in one, every path that holds its words. */
export function pathsFor({ name, needs }: Metric, figures: Figures): string[] {
  if (figures.has(name)) return [name];
  if (needs === 'figures') return [];
  const paths = [...figures.keys()];
  const spelled = paths.filter((path) => path.toLowerCase().replaceAll('_', '-') === name);
  return spelled.length > 0 ? spelled : paths.filter((path) => holdsName(path, name));
}

export function measureFigure(metric: Metric, figures: Figures | undefined): ReturnType<Metric['measure']> {
  const [path, another] = figures ? pathsFor(metric, figures) : [];
  const value = path === undefined || another !== undefined ? null : figures!.get(path)!;
  return value === null ? null : inexact(value);
}

export function figureAt(path: string): Metric {
  const metric: Metric = {
    name: path,
    title: quote(path),
    covers: 'all',
    needs: 'figures',
    range: [-Infinity, Infinity],
    measure: ({ figures }) => measureFigure(metric, figures),
  };
  return metric;
}
