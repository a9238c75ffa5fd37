// The esbuild plugin that puts a user's games in the page.
import { readFileSync } from 'node:fs';
import { dirname, extname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const HERE = dirname(fileURLToPath(import.meta.url));

const FS = /^(node:)?fs(\/promises)?$/;
const IMPORTS_FS = /from\s*['"](node:)?fs(\/promises)?['"]/;
const FILE_URL = /new URL\(\s*(['"`])([^'"`$]+)\1,\s*import\.meta\.url,?\s*\)/g;

/** A module that reads files beside it, such as a map, with their contents in place of their URLs. */
function withFilesInlined({ path }) {
  const source = readFileSync(path, 'utf8');
  if (!IMPORTS_FS.test(source)) return undefined;
  try {
    const contents = source.replace(FILE_URL, (_url, _quote, file) => {
      return `({ base64: '${readFileSync(resolve(dirname(path), file), 'base64')}' })`;
    });
    return { contents, loader: extname(path).endsWith('ts') ? 'ts' : 'js' };
  } catch ({ message }) {
    return { errors: [{ text: `${path} reads a file that cannot be opened. ${message}` }] };
  }
}

/** `files` are the modules as they were typed in `folder`. */
export function ownGames(files, folder) {
  const entries = files.map(
    (file) => `[${JSON.stringify(file)}, () => import(${JSON.stringify(resolve(folder, file))})]`,
  );
  return {
    name: 'own-games',
    setup(build) {
      // A module may be anywhere, and must share the page's copy of the package.
      build.onResolve({ filter: /^sandtable(\/|$)/ }, ({ path, resolveDir }) =>
        resolveDir === HERE
          ? undefined
          : build.resolve(path, { resolveDir: HERE, kind: 'import-statement' }),
      );
      build.onResolve({ filter: FS }, () => ({ path: join(HERE, 'files.js') }));
      build.onLoad({ filter: /\.m?[jt]s$/ }, (module) =>
        module.path === join(HERE, 'own-games.js')
          ? { contents: `export default [${entries}];` }
          : withFilesInlined(module),
      );
    },
  };
}
