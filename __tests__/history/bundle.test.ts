import { expect, test } from '@jest/globals';
import { bundledGate } from './bundle.js';
import { loadProduct } from './job.js';
import { draw, play } from './play.js';

const STACK_AND_QUEUE = {
  steps: [
    { event: 'open', edit: 'improve' },
    { event: 'stack', edit: 'worsen' },
    { event: 'open-and-enqueue', edit: 'worsen', pause: 'none' },
    { event: 'open-and-enqueue' },
  ],
};

test.each([['a stack and a queue', STACK_AND_QUEUE], ...[9, 10, 25].map((seed) => [`history ${seed}`, draw(seed)])])(
  'the built action keeps the promises in %s',
  async (_, history) => {
    const { failure, story, runs } = await play(await loadProduct('../../src'), history, { gate: bundledGate() });
    if (failure) throw new Error([...story, failure.stack].join('\n'));
    expect(runs.filter((run) => run.judged).length).toBeGreaterThanOrEqual(3);
  },
);
