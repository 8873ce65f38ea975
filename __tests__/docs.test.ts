import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { cli } from './support/cli.js';
import { ROOT } from './support/folders.js';
import { BAD, GOOD, emptyRepository } from './support/repository.js';
import { playScene, SCENES } from './support/scenes.js';

const read = (file) => readFileSync(path.join(ROOT, file), 'utf8');
const commandIn = (file) => /^node dist\/cli\/index\.js (.*)$/m.exec(read(file))[1];

test("the README's command gives the result that it shows", () => {
  const { exit, stdout } = cli(`${commandIn('README.md')} --format markdown`);
  expect(exit).toBe(1);
  expect(stdout).toContain(/command reports "(.*?)"/.exec(read('README.md'))[1]);
});

test("the README's picture is described by its own headline", async () => {
  const { comment } = await playScene(SCENES.drop);
  expect(comment.replaceAll('`', '')).toContain(/headed: (.*?\d)\. /.exec(read('README.md'))[1]);
});

test("the README's test command is the one that CI runs", () => {
  const command = /^npm ci.*$/m.exec(read('README.md'))[0];
  expect(read('.github/workflows/ci.yml')).toContain(`run: ${command}`);
});

test("the README's workflow records and gates", async () => {
  const { gate } = parse(/```yaml\n(.*?)```/s.exec(read('README.md'))[1]).jobs;
  const repo = await emptyRepository();
  repo.inputs = gate.steps[0].with;
  repo.state.permissions = gate.permissions;
  const run = async (event, model) => {
    repo.upload(event, 'predictions', { 'predictions.csv': model.replaceAll('nine', 'fraud') });
    return (await repo.run(event)).status;
  };
  expect([await run(await repo.push(), GOOD), await run(await repo.pullEvent(await repo.openPull()), BAD)]).toEqual([
    'no-baseline',
    'fail',
  ]);
});

test('the worked example has the figures that its command gives', () => {
  const { models } = JSON.parse(cli(`${commandIn('docs/metrics.md')} --format json`).stdout);
  expect(models).toHaveLength(4);
  for (const { positive, accuracy, value } of models) {
    expect(read('docs/metrics.md')).toContain(
      `| ${positive.tp} | ${positive.fp} | ${accuracy.toFixed(3)} | ${value.toFixed(3)} |`,
    );
  }
});

test("the README's table lists every page of the manual", () => {
  const pages = readdirSync(path.join(ROOT, 'docs')).filter((name) => name.endsWith('.md'));
  expect(pages.filter((name) => !read('README.md').includes(`](docs/${name}) |`))).toEqual([]);
});

test("the changelog's latest release is the package's version", () => {
  expect(/^## (\d.*)$/m.exec(read('CHANGELOG.md'))[1]).toBe(JSON.parse(read('package.json')).version);
});

test('every link between pages leads to a file and a heading', () => {
  const pages = [
    'README.md',
    'CONTRIBUTING.md',
    'CHANGELOG.md',
    ...readdirSync(path.join(ROOT, 'docs')).map((name) => `docs/${name}`),
  ].filter((name) => name.endsWith('.md'));
  const anchorsIn = (file) =>
    [...read(file).matchAll(/^#+ (.*)$/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = pages.flatMap((page) =>
    [
      ...read(page)
        .replace(/```.*?```/gs, '')
        .matchAll(/\]\(([^)#]*)(?:#([^)]*))?\)/g),
    ].filter(([, target, anchor]) => {
      const file = target === '' ? page : path.join(path.dirname(page), target);
      return !existsSync(path.join(ROOT, file)) || (anchor && !anchorsIn(file).includes(anchor));
    }),
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});
