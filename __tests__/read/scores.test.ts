import { describe, expect, test } from '@jest/globals';
import { check, countsOf, csv, refusal } from '../support/evaluate.js';

const ROWS = [
  [1, 0.9],
  [1, 0.5],
  [0, 0.5],
  [1, 0.3],
  [0, 0.1],
  [0, 0.1],
  [0, 0.7],
  [1, 0.8],
  [0, 0.2],
  [0, 0.05],
];
const AT_HALF = { tp: 3, fp: 2, fn: 1, tn: 4 };
const AUC = 20.5 / 24;
const file = (header, cells) =>
  csv(
    header,
    ROWS.map(([truth, score]) => [truth, ...cells(score)].join()),
  );
const one = { positiveClass: 1 };
const aucOf = async (content, options = {}) => (await check(content, { ...one, ...options })).candidate.ranking?.rocAuc;

describe('with scores alone', () => {
  test.each([
    'score',
    'y_proba',
    'pred',
    'prob_1',
    'p1',
    '.pred_1',
    'probability(1)',
    'target_probabilities_True',
    '1',
  ])('%s is cut at 0.5', async (name) => {
    const { candidate } = await check(
      file(`y_true,${name}`, (score) => [score]),
      one,
    );
    expect(candidate).toMatchObject({ positive: AT_HALF, ranking: { rocAuc: AUC } });
  });

  test('decimal commas and percentages are numbers', async () => {
    expect(
      await countsOf(
        file('y_true,score', (score) => [score])
          .replaceAll(',', ';')
          .replaceAll('.', ','),
        one,
      ),
    ).toEqual(AT_HALF);
    expect(
      await countsOf(
        file('y_true,score', (score) => [`${score * 100}%`]),
        one,
      ),
    ).toEqual(AT_HALF);
  });

  test('scores that start out whole are still scores', async () => {
    const rows = [
      ...Array(30_000).fill('0,0.0'),
      ...Array.from({ length: 25_000 }, (_, row) => `1,${0.6 + row / 1e5}`),
    ];
    expect(await countsOf(csv('y_true,pred', rows), one)).toEqual({ tp: 25_000, fp: 0, fn: 0, tn: 30_000 });
  });

  test('a column for each class gives the largest, even for a class that the truth lacks', async () => {
    const { candidate } = await check(
      'y_true,prob_cat,prob_dog,prob_owl\ncat,0.5,0.3,0.2\ndog,0.1,0.3,0.6\ndog,0.1,0.5,0.4\n',
      { positiveClass: 'dog' },
    );
    expect(candidate.confusion).toEqual({
      labels: ['cat', 'dog', 'owl'],
      counts: [
        [1, 0, 0],
        [0, 1, 1],
        [0, 0, 0],
      ],
    });
  });

  test('a total of the scores is not taken for a class', async () => {
    const totalled = 'y_true,score_cat,score_dog,score_total\ncat,3,2,5\ndog,1,2,3\n';
    expect(await refusal(totalled, { positiveClass: 'dog' })).toMatch(
      /`score_total` is named like the score of a class/,
    );
  });

  test('-1 and 1 keep their own columns', async () => {
    expect((await check('y_true,p-1,p1\n-1,0.9,0.1\n1,0.2,0.8\n', one)).candidate.accuracy).toBe(1);
  });

  test('a threshold among several classes leaves the rest to the runner-up, or unnamed', async () => {
    const options = { positiveClass: 'a', threshold: 0.3 };
    expect(
      (await check('y_true,a,b,c\na,0.3,0.6,0.1\nb,0.2,0.5,0.3\nc,0.1,0.2,0.7\n', options)).candidate.accuracy,
    ).toBe(1);
    const lone = (last) => `y_true,prob_a\na,0.3\nb,0.2\nc,${last}\n`;
    const result = await check(lone(0.1), { ...options, baseline: lone(0.4) });
    expect(result).toMatchObject({ status: 'pass', candidate: { positive: { tp: 1, fp: 0, fn: 0, tn: 2 } } });
  });

  test.each([
    [file('y_true,score', (score) => [score * 10 - 5]), {}, /line 2: .*outside 0 to 1.*`threshold`/, { threshold: 0 }],
    [
      file('y_true,answer,confidence', (score) => [1, score]),
      {},
      /`answer` holds only the truth's labels/,
      { threshold: 0.5 },
    ],
    [
      file('y_true,answer,pred', (score) => [1, score]),
      {},
      /`answer` holds only the truth's labels/,
      { scoreColumn: 'pred' },
    ],
    [file('y_true,score,y_prob', (score) => [score, 0.5]), {}, /fit the score equally/, { scoreColumn: 'score' }],
    [
      file('y_true,score', (score) => [score]).replace(/^1/gm, 'yes'),
      { positiveClass: 'yes' },
      /nothing says that `score`/,
      { scoreColumn: 'score' },
    ],
  ])('nothing is guessed: %#', async (content, options, message, remedy) => {
    expect(await refusal(content, { ...one, ...options })).toMatch(message);
    expect(await countsOf(content, { ...one, ...options, ...remedy })).toEqual(AT_HALF);
  });

  test('every row needs one', async () => {
    expect(await refusal('y_true,score\n1,0.9\n0,\n0,0.1\n', one)).toMatch(/line 3: the score/);
  });
});

describe('beside predictions', () => {
  const cut = file('y_true,y_pred,score', (score) => [Number(score >= 0.2), score]);
  const unrelated = file('y_true,y_pred,score', (score) => [Number(score < 0.4), score]);

  test('the predictions stand unless there is a threshold, and a baseline keeps its own', async () => {
    const result = await check(cut, { ...one, baseline: cut, threshold: 0.5 });
    expect(result).toMatchObject({ candidate: { positive: AT_HALF }, baseline: { positive: { tp: 4, fp: 3 } } });
    expect(await aucOf(cut)).toBe(AUC);
  });

  test('a baseline of scores is cut alike, and the report says so', async () => {
    const result = await check(cut, { ...one, baseline: file('y_true,score', (score) => [score]), threshold: 0.75 });
    expect(result).toMatchObject({ comparison: { delta: 0 }, notes: [expect.stringContaining('cut alike')] });
  });

  test('confidence in the predicted class is converted', async () => {
    expect(
      await aucOf(file('y_true,y_pred,confidence', (score) => [Number(score >= 0.5), Math.max(score, 1 - score)])),
    ).toBe(AUC);
  });

  test('an unrelated score is left out, unless it is named', async () => {
    expect(await check(unrelated, one)).toMatchObject({
      candidate: { ranking: null },
      notes: [expect.stringContaining('no cut-off')],
    });
    expect(await aucOf(unrelated, { scoreColumn: 'score' })).toBe(AUC);
    expect(await refusal(unrelated, { ...one, threshold: 0.5 })).toMatch(/score-column/);
  });

  test('a missing score, two equal ones or `none` only cost the ranking', async () => {
    expect((await check(cut.replace('0.7', 'NA'), one)).notes).toEqual([expect.stringMatching(/left out.*line 8/)]);
    expect(await aucOf(file('y_true,y_pred,score,y_prob', (score) => [1, score, score]))).toBeUndefined();
    expect(await aucOf(cut, { scoreColumn: 'none' })).toBeUndefined();
  });
});
