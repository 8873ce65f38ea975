// `command: plan`: says which models a change needs, so that no other is trained.
import { isNeeded } from '../pipeline/needed.js';
import { UserError } from '../text/errors.js';
import { quote } from '../text/prose.js';
import { nameOf } from './config-file.js';
import { log, setOutputs, warn } from './runner.js';
import { jobOf, type Setup, type Written } from './setup.js';

async function needs(setup: Setup, model: Written): Promise<boolean> {
  try {
    return await isNeeded(jobOf(setup, model));
  } catch (error) {
    if (!setup.isMany || !(error instanceof UserError) || error.code === 'github') throw error;
    // To fail here would keep every other model from being trained and judged. The gate fails instead.
    warn(`${quote(nameOf(model))} counts as needed, because of an error. ${error.publicMessage}`);
    return true;
  }
}

export async function plan(setup: Setup): Promise<void> {
  const names = setup.models.map(nameOf);
  const needed = await Promise.all(setup.models.map((model) => needs(setup, model)));
  for (const [at, name] of names.entries()) log(`${quote(name)} is ${needed[at] ? 'needed' : 'not needed'}.`);
  setOutputs({ models: JSON.stringify(names.filter((_, at) => needed[at])) });
}
