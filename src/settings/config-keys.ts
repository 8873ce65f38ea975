// Which keys a config file may hold, and where.
import { quote } from '../text/prose.js';
import { ACTION_SETTINGS, flagName, SETTINGS, type Setting } from './table.js';

const NOT_IN_A_FILE = new Map([
  ['accept', 'it would accept every drop from now on. Give it as an input of the one run that needs it'],
  ['token', 'the file is no place for a secret. Give it as an input'],
  ['command', 'each step has its own. Give it as an input'],
  ['config', 'one file cannot name another. Give it as an input or a flag'],
  ['against', 'it is for one run on a laptop. Give it as a flag'],
]);

/** By their names in the file. */
export const CONFIG_KEYS = new Map(
  Object.entries<Setting>({ ...SETTINGS, ...ACTION_SETTINGS })
    .map(([key, setting]) => [flagName(key), { key, setting }] as const)
    .filter(([name]) => !NOT_IN_A_FILE.has(name)),
);

function editDistance(from: string, to: string): number {
  let above = Array.from({ length: to.length + 1 }, (_, at) => at);
  for (let done = 0; done < from.length; done++) {
    const row = [done + 1];
    for (let at = 0; at < to.length; at++)
      row.push(Math.min(row[at]! + 1, above[at + 1]! + 1, above[at]! + Number(from[done] !== to[at])));
    above = row;
  }
  return above.at(-1)!;
}

/** What is wrong with a name that is not among `CONFIG_KEYS`. */
export function whyNoKey(name: string): string {
  const reason = NOT_IN_A_FILE.get(name);
  if (reason !== undefined) return `${quote(name)} cannot be set in a config file, because ${reason}.`;
  const typed = name.slice(0, 60).toLowerCase();
  const [nearest] = [...CONFIG_KEYS.keys(), 'models']
    .map((known) => ({ known, distance: editDistance(typed, known) }))
    .filter(({ known, distance }) => distance <= Math.max(2, known.length / 3) || known.startsWith(`${typed}-`))
    .sort((a, b) => a.distance - b.distance);
  const advice = nearest ? `Did you mean ${quote(nearest.known)}?` : 'The settings are listed in docs/settings.md.';
  return `${quote(name)} is no setting. ${advice}`;
}
