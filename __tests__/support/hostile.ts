import { check } from './evaluate.js';

export const HOSTILE = [
  '@acme/team',
  '#1 GH-2',
  'a|b',
  'x\\|<b>@someone',
  '`x` ``y',
  '<img src=x onerror=alert(1)>',
  '</script><script>alert(1)</script>',
  '[x](http://127.0.0.1)',
  'www.localhost.test',
  '$a$ :tada:',
  '**b** _i_ \\',
  '"]; end -->',
  '\u001b[31mred\u202e',
  '::error::x ##[error]y',
];

/** A failing result in which `label` is the class, an id, a slice, a shown cell and the name. */
export async function hostileResult(label) {
  const file = (misses) =>
    JSON.stringify(
      Array.from({ length: 40 }, (_, at) => {
        const truth = at < 20 ? label : 'plain';
        const predicted = at < misses ? 'plain' : truth;
        return {
          id: `${label}${at}`,
          text: `${label}\n${label}`,
          group: label,
          y_true: truth,
          y_pred: predicted,
          score: predicted === label ? 0.9 : 0.1,
        };
      }),
    );
  const result = await check(file(5), {
    baseline: file(0),
    positiveClass: label,
    sliceBy: 'group',
    showColumns: 'text',
    rules: 'f1(*) drop <= 0 by group',
  });
  return {
    ...result,
    name: label,
    history: ['a', 'b', 'b'].map((digit, at) => ({ commit: digit.repeat(40), value: 1 - at / 10 })),
  };
}
