// A rule for oxlint: a folder imports only from the folders below it, types included.
import { existsSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';

const root = resolve(import.meta.dirname, '../..');
/** In a list of layers, the folder's own files that no other row names. */
const looseFiles = '*';

const partsOf = (path) => relative(root, path).split(sep);

/** Why a file may not import a path, or null. Both are lists of names, from the project's root. */
function objection(layers, importer, imported) {
  const depth = importer.findIndex((name, index) => name !== imported[index]);
  const parent = importer.slice(0, depth).join('/') || '.';
  const [from, to] = [importer, imported].map((parts) => ({
    name: parts[depth].replace(/\.\w+$/, ''),
    isFolder: depth < parts.length - 1,
  }));
  const rows = (layers[parent] ?? []).map((row) => row.split(' '));
  const [fromRow, toRow] = [from, to].map(({ name, isFolder }) => {
    const row = rows.findIndex((names) => names.includes(name));
    return row === -1 && !isFolder ? rows.findIndex((names) => names.includes(looseFiles)) : row;
  });
  if (fromRow === -1 || toRow === -1) {
    return from.isFolder && to.isFolder
      ? `List ${from.name} above ${to.name}, under "${parent}" in .oxlintrc.json.`
      : null;
  }
  if (fromRow < toRow || (fromRow === toRow && !from.isFolder && !to.isFolder)) return null;
  return `In ${parent}, ${from.name} may import only what is below it, and ${to.name} is not.`;
}

function pathOf(source, importer) {
  const alias = /^@(?=(main|renderer|shared)\/)/;
  if (!alias.test(source) && !source.startsWith('.')) return null;
  const path = alias.test(source)
    ? resolve(root, source.slice(1))
    : resolve(dirname(importer), source);
  return existsSync(resolve(path, 'index.ts')) ? resolve(path, 'index.ts') : path;
}

const downwards = {
  meta: { schema: [{ type: 'object' }] },
  create(context) {
    const check = ({ source }) => {
      const path = typeof source?.value === 'string' && pathOf(source.value, context.filename);
      const message =
        path && objection(context.options[0], partsOf(context.filename), partsOf(path));
      if (message) context.report({ node: source, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      TSImportType: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};

export default { meta: { name: 'layers' }, rules: { downwards } };
