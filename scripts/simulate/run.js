// How often the gate is right: seeded trials through the library. PYTHON names a Python with scikit-learn and pandas.
// usage: npm run simulate [-- PART...]
import { plain, repeats, sets, weights } from './intervals.js';
import { drift, tolerance } from './retraining.js';

const PARTS = { tolerance, drift, plain, repeats, weights, sets };

const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !Object.hasOwn(PARTS, name));
if (unknown !== undefined)
  throw new Error(`There is no part ${unknown}. The parts are ${Object.keys(PARTS).join(', ')}.`);
for (const name of wanted.length > 0 ? wanted : Object.keys(PARTS)) await PARTS[name]();
