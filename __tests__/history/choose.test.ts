import { expect, test } from '@jest/globals';
import { chooseBaseline } from '../../src/store/choose.js';

const [running, succeeded, failed, cancelled] = ['running', 'succeeded', 'failed', 'cancelled'].map((state, id) => ({
  id,
  state,
}));
const has = (result) => ({ result, runs: [] });
const lacks = (...runs) => ({ runs });
const old = has('old');

const USUAL = { later: [], canSeeRuns: true, pushesGiveResults: true, isRecorded: true, mayWait: true };
const WAIT = { kind: 'wait' };
const use = (result) => ({ kind: 'use', result });
const missing = (cause, run) => ({ kind: 'missing', result: 'old', cause, run });
const between = (run) => ({ kind: 'between', result: 'old', later: 'next', run });

test.each([
  ['the base has a result', { line: [has('own')] }, use('own')],
  ['it has one, and its run goes on', { line: [{ result: 'own', runs: [running] }] }, use('own')],
  ['it has one, and runs cannot be seen', { line: [has('own')], canSeeRuns: false }, use('own')],
  ['its run goes on', { line: [lacks(running), old] }, WAIT],
  ['one of its runs goes on', { line: [lacks(cancelled, running), old] }, WAIT],
  ['its run outlasts the wait', { line: [lacks(running), old], mayWait: false }, missing('still-running', running)],
  ['the workflow passed over it', { line: [lacks(), lacks(), old] }, use('old')],
  ['its run succeeded without this model', { line: [lacks(succeeded), old] }, use('old')],
  ['it was passed over, and the run before goes on', { line: [lacks(), lacks(running), old] }, WAIT],
  ['it was passed over, and the run before failed', { line: [lacks(), lacks(failed), old] }, missing('ended', failed)],
  ['its branch has no push trigger', { line: [lacks(), old], pushesGiveResults: false }, missing('no-run')],
  [
    'its run left no upload',
    { line: [lacks(succeeded), old], pushesGiveResults: false },
    missing('no-upload', succeeded),
  ],
  ['runs cannot be seen', { line: [lacks(), old], canSeeRuns: false }, missing('cannot-look')],
  ['its run was cancelled', { line: [lacks(cancelled), old] }, missing('ended', cancelled)],
  [
    'a later commit has a result',
    { line: [lacks(cancelled), old], later: [lacks(failed), has('next')] },
    between(cancelled),
  ],
  ['a later commit may get one', { line: [lacks(cancelled), old], later: [lacks(running)] }, WAIT],
  [
    'a later run outlasts the wait',
    { line: [lacks(failed), old], later: [lacks(running)], mayWait: false },
    missing('ended', failed),
  ],
  [
    'only a later commit has a result',
    { line: [lacks(failed)], later: [has('next')] },
    { kind: 'missing', cause: 'ended', run: failed },
  ],
  [
    'its stack is behind',
    { line: [{ runs: [succeeded], isBehind: true }] },
    { kind: 'missing', cause: 'stack-behind', run: succeeded },
  ],
  ['paths vouch for an ancestor', { hasPaths: true, line: [lacks(running), { ...old, isSame: true }] }, use('old')],
  ['paths changed in a commit that was passed over', { hasPaths: true, line: [lacks(), old] }, missing('passed-over')],
  [
    'paths changed since the run that goes on',
    { hasPaths: true, line: [lacks(), { ...lacks(running), isSame: false }, old] },
    missing('passed-over'),
  ],
  ['a run on the same paths goes on', { hasPaths: true, line: [lacks(cancelled), lacks(running), old] }, WAIT],
  ['nothing was ever recorded', { line: [lacks()], isRecorded: false }, { kind: 'none' }],
  ['the very first run goes on', { line: [lacks(running)], isRecorded: false }, WAIT],
  ['only newer commits are recorded', { line: [lacks()] }, { kind: 'missing', cause: 'no-run' }],
])('the choice of baseline when %s', (_, facts, choice) => {
  expect(chooseBaseline({ ...USUAL, ...facts })).toEqual(choice);
});
