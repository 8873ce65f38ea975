// Every input is first searched for a summary, and some formats of rows are zips.
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { cli } from '../support/cli.js';
import { TWELVE_COUNTS } from '../support/evaluate.js';
import { fixture } from '../support/folders.js';
import { TEXT_REPORT } from '../support/summaries.js';
import { zip } from '../support/zip.js';

describe.each(['labels.npz', 'sheets.xlsx'])('%s', (name) => {
  const bytes = fixture(`arrays/${name}`);
  const check = (args, files) => cli(`check ${args} --positive-class 1 --format json`, { rows: bytes, ...files });

  test.each([
    ['as it is', bytes],
    ['gzipped', gzipSync(bytes)],
    ['zipped', zip({ [name]: bytes })],
  ])('is rows on both sides, %s', (_, packed) => {
    const { exit, stdout, stderr } = check('packed --baseline rows', { packed });
    expect([exit, stderr]).toEqual([0, '']);
    expect(JSON.parse(stdout)).toMatchObject({ candidate: { positive: TWELVE_COUNTS }, comparison: { delta: 0 } });
    expect(check('rows --baseline packed', { packed }).exit).toBe(0);
  });

  test.each([
    ['rows report.txt', /report.txt.* is a summary, which cannot be pooled/],
    ['rows --metrics-file figures', /figures.*must be one whole JSON object/],
    ['rows --truth-column nothing', /nothing/],
    ['cut', /cut-off or damaged/],
  ])('`check %s` names the cause', (args, message) => {
    const { exit, stdout, stderr } = check(args, {
      'report.txt': TEXT_REPORT,
      figures: bytes,
      cut: bytes.subarray(0, -30),
    });
    expect([exit, stdout + stderr]).toEqual([2, expect.stringMatching(message)]);
  });
});
