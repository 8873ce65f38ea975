// `metrics-file`: figures beside the predictions.
import type { Figures } from '../../model/summary.js';
import type { Input } from '../files.js';
import { objectIn } from './find.js';
import { lineError } from './grid.js';
import { addFigure, figuresIn } from './json.js';
import { textsIn } from './texts.js';

const NO_FIGURES = '`metrics-file` must be one whole JSON object with numbers, such as `{"latency": {"p95": 200}}`.';

/** A folder or artifact of predictions may hold the `metrics-file` too. */
export function withoutMetricsFile(input: Input, figuresInput: Input | null): Input {
  const files = input.files.filter(({ path }) => !figuresInput?.files.some((file) => file.path === path));
  return files.length > 0 ? { ...input, files } : input;
}

/** `own` are the figures that the predictions came with. */
export async function withMetricsFile(own: Figures, figuresInput: Input | null): Promise<Figures> {
  const figures = new Map(own);
  for (const file of figuresInput?.files ?? []) {
    let isEmpty = true;
    for await (const text of textsIn(file)) {
      const found = figuresIn(text.name, (await objectIn(text)) ?? {});
      if (found.size === 0) throw lineError(text.name, undefined, NO_FIGURES);
      isEmpty = false;
      for (const [path, value] of found) addFigure(text.name, figures, path, value);
    }
    if (isEmpty) throw lineError(file.name, undefined, NO_FIGURES);
  }
  return figures;
}
