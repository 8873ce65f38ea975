// The kinds of value that a setting can take. A parser returns undefined for a bad value.

export interface Kind<Value> {
  parse: (text: string) => Value | undefined;
  /** Finishes the sentence "It must be …". */
  expected: string;
  /** A JSON Schema of the value, if an editor can check more than that it is text. */
  schema?: object;
}

const NUMERIC = { type: ['number', 'string'], pattern: '^[-+]?[\\d.]+([eE][-+]?\\d+)?$' };
const BOOLEANS = [true, false, 'true', 'false'];

export function text(expected: string, pattern = /./): Kind<string> {
  return { expected, parse: (value) => (pattern.test(value) ? value : undefined) };
}

export function number(expected: string, allows: (value: number) => boolean): Kind<number> {
  return {
    expected,
    schema: NUMERIC,
    parse: (value) => (Number.isFinite(Number(value)) && allows(Number(value)) ? +value : undefined),
  };
}

export function choice<const Choice extends string>(...choices: Choice[]): Kind<Choice> {
  return {
    expected: `one of ${choices.map((item) => `\`${item}\``).join(', ')}`,
    schema: { enum: choices },
    parse: (value) => choices.find((item) => item === value.toLowerCase()),
  };
}

export const flag: Kind<boolean> = {
  expected: '`true` or `false`',
  schema: { enum: BOOLEANS },
  parse: (value) => (/^(true|false)$/i.test(value) ? value.toLowerCase() === 'true' : undefined),
};

export const autoOrFlag: Kind<boolean | 'auto'> = {
  expected: '`auto`, `true` or `false`',
  schema: { enum: ['auto', ...BOOLEANS] },
  parse: (value) => (value.toLowerCase() === 'auto' ? 'auto' : flag.parse(value)),
};

export const numberOrOff: Kind<number | 'off'> = {
  expected: 'a number of at least 0, such as `0.02`, or `off`',
  schema: { anyOf: [NUMERIC, { const: 'off' }] },
  parse: (value) => (value.toLowerCase() === 'off' ? 'off' : number('', (limit) => limit >= 0).parse(value)),
};

export const pattern: Kind<string> = {
  expected: 'a regular expression with a group in round brackets, such as `__label__(\\S+)`',
  parse(value) {
    try {
      // With the empty alternative it always matches, which shows how many groups it has.
      return new RegExp(`${new RegExp(value).source}|`).exec('')!.length > 1 ? value : undefined;
    } catch {
      return undefined;
    }
  },
};

export interface Mapping {
  from: string;
  to: string;
}

export const mapping: Kind<Mapping> = {
  expected: '`from=to`, such as `LABEL_1=fraud`',
  parse: (value) => {
    // Labels such as <=50K hold an equals sign of their own.
    const [, from, to] = /^(.*?[^<>=\s])\s*=\s*(.+)$/.exec(value) ?? [];
    return from !== undefined && to !== undefined ? { from, to } : undefined;
  },
};

export interface Condition {
  column: string;
  equals: boolean;
  value: string;
}

export const condition: Kind<Condition> = {
  expected: '`column=value` or `column!=value`, such as `split=test`',
  parse: (value) => {
    const [, column, operator, wanted] = /^([^=<>]+?)\s*(!=|==?)\s*(.*)$/.exec(value) ?? [];
    return column !== undefined && wanted !== undefined
      ? { column, equals: operator !== '!=', value: wanted }
      : undefined;
  },
};
