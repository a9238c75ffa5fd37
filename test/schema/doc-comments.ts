import { build } from 'esbuild';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import ts from 'typescript';

/*
 * Reads the doc comments in the games' codecs. It builds the games with each comment turned into a
 * call of `described`, and then notes the paths at which the schemas meet those descriptions.
 */

const commentOn = (node) =>
  node && ts.getTextOfJSDocComment(node.jsDoc?.at(-1)?.comment)?.replace(/\s+/g, ' ');

/** For a field of `const codec: Codec<Shape> = c.object({ … })`, the member of the interface `Shape`. */
function declaredMember(field, file) {
  const name = field.parent.parent.parent.type?.typeArguments?.[0]?.getText();
  const shape = file.statements.find(
    (one) => ts.isInterfaceDeclaration(one) && one.name.text === name,
  );
  return shape?.members.find((member) => member.name?.getText() === field.name.getText());
}

/** An optional rule is a constant that a call makes, in a folder `optional`. */
const mayBeRule = (node, file) =>
  /\boptional\b/.test(file.fileName) &&
  ts.isCallExpression(node) &&
  ts.isVariableDeclaration(node.parent);

/** The text to insert for the comment on a node, as `[position, text]`. */
function insertionsFor(node, file) {
  const isField = ts.isPropertyAssignment(node) || ts.isShorthandPropertyAssignment(node);
  const comment = isField
    ? (commentOn(node) ?? commentOn(declaredMember(node, file)))
    : mayBeRule(node, file) && commentOn(node.parent.parent.parent);
  if (!comment) return [];
  const call = `${isField ? 'commentedField' : 'commentedRule'}(${JSON.stringify(comment)}, `;
  if (ts.isShorthandPropertyAssignment(node)) return [[node.end, `: ${call}${node.name.text})`]];
  const value = node.initializer ?? node;
  return [
    [value.getStart(), call],
    [value.end, ')'],
  ];
}

function withCommentsAsCalls(path) {
  const text = readFileSync(path, 'utf8');
  const file = ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);
  const insertions = [];
  (function visit(node) {
    insertions.push(...insertionsFor(node, file));
    node.forEachChild(visit);
  })(file);
  return insertions
    .sort(([one], [other]) => other - one)
    .reduce((whole, [at, part]) => whole.slice(0, at) + part + whole.slice(at), text);
}

const commentsAsCalls = {
  name: 'comments-as-calls',
  setup(bundler) {
    bundler.onLoad({ filter: /\bsrc[\\/].*\.ts$/ }, ({ path }) => ({
      contents: withCommentsAsCalls(path),
      loader: 'ts',
    }));
  },
};

/** The comments by ruleset and path, as `src/schema/descriptions.json` should hold them. */
export async function readDocComments() {
  const folder = mkdtempSync(join(tmpdir(), 'sandtable-'));
  const outfile = join(folder, 'comments.cjs');
  try {
    await build({
      entryPoints: ['test/schema/comment-paths.ts'],
      inject: [resolve('test/schema/commented.ts')],
      plugins: [commentsAsCalls],
      ...{ bundle: true, platform: 'node', outfile, logLevel: 'error' },
    });
    return createRequire(import.meta.url)(outfile).comments;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
