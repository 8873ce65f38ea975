// An ESLint rule: a file in src imports only from its own folder and from what is listed for that folder.
import path from 'node:path';

const SRC = path.join(import.meta.dirname, '..', 'src');

/** `read/` for anything under src/read, and `cli` for src/cli.ts. */
function placeOf(file) {
  const [first, ...rest] = path.relative(SRC, file).split(path.sep);
  return rest.length > 0 ? `${first}/` : path.parse(first).name;
}

/** A place in src as `./read/`, a built-in as `node:fs`, or a package by its name. */
function targetOf(specifier, importer) {
  if (specifier.startsWith('.')) return `./${placeOf(path.resolve(path.dirname(importer), specifier))}`;
  return specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');
}

export const importRule = (allowed) => ({
  meta: {
    messages: {
      unlisted: 'src/{{place}} may not import {{target}}. See MAY_IMPORT in eslint.config.js.',
      computed: 'Name the module in a plain string, so that it can be checked and bundled.',
    },
  },
  create(context) {
    const place = placeOf(context.filename);
    const targets = [`./${place}`, ...(allowed[place] ?? [])];
    const check = ({ source }) => {
      if (!source) return;
      if (typeof source.value !== 'string') return context.report({ node: source, messageId: 'computed' });
      const target = targetOf(source.value, context.filename);
      if (!targets.includes(target)) context.report({ node: source, messageId: 'unlisted', data: { place, target } });
    };
    return { 'ImportDeclaration, ImportExpression, TSImportType, ExportAllDeclaration, ExportNamedDeclaration': check };
  },
});
