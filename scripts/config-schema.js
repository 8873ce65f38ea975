// The JSON Schema of f1-gate.yml, for editors. They read `1` as a number and `true` as a boolean, where we read text.
const ANY_SCALAR = { type: ['string', 'number', 'boolean'] };

function schemaOf({ kind, shape }, description) {
  const item = kind.schema ?? ANY_SCALAR;
  const other = shape === 'list' ? [{ type: 'array', items: item }] : kind.schema ? [{ const: '' }] : [];
  return { description, anyOf: [item, ...other] };
}

/** `keys` is `CONFIG_KEYS`, and `describe` gives a setting's description. */
export function configSchema(keys, describe) {
  const names = [...keys.keys()];
  const refsTo = (list) => Object.fromEntries(list.map((name) => [name, { $ref: `#/definitions/${name}` }]));
  const mapOf = (properties) => ({ type: ['object', 'null'], properties, additionalProperties: false });
  const models = {
    description: 'Several models, each under its name, with the settings in which it differs from the top level.',
    type: 'object',
    minProperties: 1,
    propertyNames: { minLength: 1, maxLength: 60 },
    additionalProperties: mapOf(refsTo(names.filter((name) => name !== 'name'))),
  };
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'f1-gate.yml',
    ...mapOf({ ...refsTo(names), models }),
    not: { type: 'object', required: ['name', 'models'] },
    definitions: Object.fromEntries(
      [...keys].map(([name, { setting }]) => [name, schemaOf(setting, describe(setting))]),
    ),
  };
}
