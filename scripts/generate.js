// Writes action.yml, docs/settings.md and the config's schema from the settings, and the report's schema from its types.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { createGenerator } from 'ts-json-schema-generator';
import { stringify } from 'yaml';
import { configSchema } from './config-schema.js';

const types = createGenerator({ path: 'src/model/result.ts', jsDoc: 'none', skipTypeCheck: true });
const REPORTS = ['Result', 'Failure', 'Unjudged', 'Reports'];
const schema = {
  $comment: 'Generated from src/model/result.ts by `npm run generate`.',
  anyOf: REPORTS.map((name) => ({ $ref: `#/definitions/${name}` })),
  definitions: Object.assign({}, ...REPORTS.map((name) => types.createSchema(name).definitions)),
};
writeFileSync('src/github/report.schema.json', `${JSON.stringify(schema, null, 2)}\n`);

const compiled = mkdtempSync(path.join(tmpdir(), 'f1-gate-'));
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '--noCheck', '--outDir', compiled]);
writeFileSync(path.join(compiled, 'package.json'), '{ "type": "module" }');
const load = (file) => import(pathToFileURL(path.join(compiled, 'settings', file)));
const { SETTINGS, ACTION_SETTINGS, CLI_SETTINGS, OUTPUTS, flagName } = await load('table.js');
const { CONFIG_KEYS } = await load('config-keys.js');
rmSync(compiled, { recursive: true });

const NOTICE = 'Generated from src/settings/table.ts by `npm run generate`.';
const defaultOf = (key, setting) => (key === 'token' ? '${{ github.token }}' : setting.default);
const described = ({ about, default: fallback }) =>
  fallback === undefined ? about : `${about} Default: \`${fallback}\`.`;

const inputs = Object.entries({ ...SETTINGS, ...ACTION_SETTINGS }).map(([key, setting]) => [
  flagName(key),
  {
    description: described(setting) + (setting.shape === 'list' ? ' One a line.' : ''),
    // The runner passes a default as if it had been given, and it would then win over the config file.
    default: key === 'token' ? defaultOf(key, setting) : undefined,
  },
]);
const action = {
  name: 'f1-gate',
  description: "Fail a pull request when a classifier's F1 on the class you care about drops.",
  branding: { icon: 'check-circle', color: 'green' },
  inputs: Object.fromEntries(inputs),
  outputs: Object.fromEntries(Object.entries(OUTPUTS).map(([name, description]) => [name, { description }])),
  runs: { using: 'node24', main: 'dist/action/index.js' },
};
writeFileSync('action.yml', `# ${NOTICE}\n${stringify(action, { lineWidth: 120 })}`);

const config = { $comment: NOTICE, ...configSchema(CONFIG_KEYS, described) };
writeFileSync('f1-gate.schema.json', `${JSON.stringify(config, null, 2)}\n`);

const only = (table, isKept) => Object.fromEntries(Object.entries(table).filter(([key]) => isKept(key)));
const rowsOf = (table) =>
  Object.entries(table).map(([key, setting]) => {
    const fallback = defaultOf(key, setting);
    const name = `\`${flagName(key)}\`${setting.shape === 'list' ? ' (list)' : ''}`;
    return `| ${name} | ${fallback === undefined ? '' : `\`${fallback}\``} | ${setting.about} |`;
  });
const tableOf = (table) => ['| Setting | Default | Meaning |', '|---|---|---|', ...rowsOf(table)].join('\n');

writeFileSync(
  'docs/settings.md',
  `<!-- ${NOTICE} -->
# Settings

Each setting is an action input (\`positive-class\`), a CLI flag (\`--positive-class\`) and a library option
(\`positiveClass\`). A list is one item a line in the action, a repeated flag in the CLI and an array in the library.
In the CLI, \`predictions\` are the positional arguments. In YAML, put quotes round a position such as \`'#3'\`.
The action and the CLI also read settings from [a config file](config.md).

${tableOf(SETTINGS)}

## Action and CLI

${tableOf(only(CLI_SETTINGS, (key) => key in ACTION_SETTINGS))}

## CLI only

${tableOf(only(CLI_SETTINGS, (key) => !(key in ACTION_SETTINGS)))}

## Action only

${tableOf(only(ACTION_SETTINGS, (key) => !(key in CLI_SETTINGS)))}

## Outputs

| Output | Meaning |
|---|---|
${Object.entries(OUTPUTS)
  .map(([name, about]) => `| \`${name}\` | ${about} |`)
  .join('\n')}
`,
);
