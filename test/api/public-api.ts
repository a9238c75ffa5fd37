import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { typeWriter } from './type-text.js';

const LONG_LINE = /(?=.{140})(.{1,120}) /g;

function sourcesByEntryPoint(program) {
  return program.getSourceFiles().flatMap((source) => {
    const [, name] = /@module (sandtable\S*)/.exec(source.text) ?? [];
    return name ? [[name, source]] : [];
  });
}

/** For each entry point, the text of all that it exports. The fields of states are private. */
export function publicApi() {
  const config = JSON.parse(readFileSync('tsconfig.json', 'utf8'));
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
  const program = ts.createProgram(fileNames, options);
  const checker = program.getTypeChecker();

  const entryPoints = sourcesByEntryPoint(program).map(([entryPoint, source]) => {
    const symbols = checker.getExportsOfModule(checker.getSymbolAtLocation(source));
    const exports = symbols.map((alias) => {
      const symbol = alias.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(alias) : alias;
      const isType = Boolean(symbol.flags & ts.SymbolFlags.Type);
      const type = checker[isType ? 'getDeclaredTypeOfSymbol' : 'getTypeOfSymbol'](symbol);
      return { name: alias.name, symbol, isType, type };
    });
    exports.sort((a, b) => b.isType - a.isType || a.name.localeCompare(b.name, 'en'));
    return [entryPoint, exports];
  });

  const types = entryPoints.flatMap(([, exports]) => exports.filter(({ isType }) => isType));
  const named = types.filter(({ type }) => type.aliasSymbol ?? type.symbol);
  const writer = typeWriter(checker, new Map(named.map(({ type, name }) => [type, name])));

  function textOf({ name, symbol, isType, type }, entryPoint) {
    if (entryPoint !== 'sandtable' && /State$/.test(name)) return `export type ${name} = private`;
    const parameters = symbol.declarations[0].typeParameters?.map(checker.getTypeAtLocation);
    const heading = `export ${isType ? 'type' : 'const'} ${name}`;
    return writer
      .define(heading, name, type, isType ? parameters : [])
      .join('\n')
      .replace(LONG_LINE, '$1\n      ');
  }

  return entryPoints
    .sort(([a], [b]) => a.localeCompare(b, 'en'))
    .map(([entryPoint, exports]) => [
      entryPoint,
      `${exports.map((one) => textOf(one, entryPoint)).join('\n\n')}\n`,
    ]);
}
