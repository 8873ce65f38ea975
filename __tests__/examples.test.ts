import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { cli } from './support/cli.js';
import { ROOT } from './support/folders.js';

const page = readFileSync(path.join(ROOT, 'docs', 'seeds-weights-tags.md'), 'utf8');

test('the commands for seeds and tags say and exit as the manual shows', () => {
  const examples = [...page.matchAll(/^node dist\/cli\/index\.js (.*)\n# (.*); exits with (\d)$/gm)];
  expect(examples).toHaveLength(3);
  for (const [, command, says, exit] of examples) {
    const words = command.match(/'[^']*'|\S+/g).map((word) => word.replaceAll("'", ''));
    expect(cli(words)).toMatchObject({ exit: Number(exit), stdout: expect.stringContaining(says) });
  }
});
