import type { Result } from '../../result.js';
import type { Chart } from '../document.js';
export declare function historyPlot({ title, points }: Chart): string;
/** Every stop is worked out here, so the page holds no second definition of a metric. */
export declare const SLIDER_SCRIPT = "\nconst slider = document.getElementById('slider');\nconst stops = JSON.parse(slider.dataset.stops);\nslider.addEventListener('input', () => {\n  const stop = stops[slider.value];\n  for (const output of document.querySelectorAll('output')) output.textContent = stop[output.id];\n  slider.setAttribute('aria-valuetext', stop.threshold);\n  for (const axis of ['cx', 'cy']) document.getElementById('marker').setAttribute(axis, stop[axis]);\n});\n";
export declare function thresholdExplorer(result: Result): string;
