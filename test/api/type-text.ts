import ts from 'typescript';

const { ObjectFlags, SymbolFlags, TypeFlags } = ts;
const IN_FULL = ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.InTypeAlias;

/** A type whose text is longer than this gets a definition of its own. */
const LONGEST_INLINE = 72;

/** These are written out, once their arguments are known. */
const SHORTHANDS = 'Flat Shape Variant Patch RuleSelection Readonly Partial Record Pick Omit'.split(
  ' ',
);

const isGeneric = (type) =>
  Boolean(type.flags & TypeFlags.Instantiable) ||
  (type.aliasTypeArguments ?? type.types ?? []).some(isGeneric);

const isForeign = (symbol) =>
  symbol?.declarations?.some((node) => node.getSourceFile().fileName.includes('/node_modules/')) &&
  !symbol.name.startsWith('__');

const isReadonly = (member) =>
  member.links?.checkFlags & ts.CheckFlags.Readonly ||
  (!(member.links?.checkFlags & ts.CheckFlags.Mapped) &&
    member.valueDeclaration &&
    ts.getCombinedModifierFlags(member.valueDeclaration) & ts.ModifierFlags.Readonly);

/**
 * Writes types by their structure, so that renaming what is not exported changes nothing. A long
 * type is defined once, and named after the first place that has it.
 */
export function typeWriter(checker, exportedNames) {
  const exportedSymbols = new Set([...exportedNames.keys()].map((t) => t.aliasSymbol ?? t.symbol));
  const written = new Map();
  const nameByText = new Map();
  const definitions = [];

  const list = (types, path) => types.map((type) => write(type, path)).join(', ');
  const applied = (name, types, path) => (types?.length ? `${name}<${list(types, path)}>` : name);

  function parameters(types, path) {
    const texts = (types ?? []).map((type) => {
      const { constraint, default: fallback } = type.symbol.declarations[0];
      const part = (word, node) =>
        node ? ` ${word} ${write(checker.getTypeFromTypeNode(node), path)}` : '';
      return type.symbol.name + part('extends', constraint) + part('=', fallback);
    });
    return texts.length > 0 ? `<${texts.join(', ')}>` : '';
  }

  function call(signature, path) {
    const given = signature.parameters.map((symbol, index) => {
      const { dotDotDotToken, questionToken, initializer } = symbol.valueDeclaration ?? {};
      const type = write(checker.getTypeOfSymbol(symbol), `${path}(${index})`);
      return `${dotDotDotToken ? '...' : ''}${type}${questionToken || initializer ? '?' : ''}`;
    });
    const result = write(signature.getReturnType(), `${path}()`);
    return `${parameters(signature.typeParameters, path)}(${given.join(', ')}) => ${result}`;
  }

  function members(type, path) {
    const named = checker.getPropertiesOfType(type).map((member) => {
      const isOptional = member.flags & SymbolFlags.Optional;
      const value = write(checker.getTypeOfSymbol(member), `${path}.${member.name}`, isOptional);
      return `${isReadonly(member) ? '' : 'writable '}${member.name}${isOptional ? '?' : ''}: ${value}`;
    });
    const indexed = checker
      .getIndexInfosOfType(type)
      .map((index) => `[${write(index.keyType, path)}]: ${write(index.type, `${path}.*`)}`);
    return [...named, ...indexed].map((text) => text.replace(/^writable (?=[^:]*: [(<])/, ''));
  }

  /** The `type` or `kind` that tells a member of a union from the others. */
  function tagOf(type) {
    const tag = type.getProperty('type') ?? type.getProperty('kind');
    const { value } = tag ? checker.getTypeOfSymbol(tag) : {};
    return value ? `[${value}]` : '';
  }

  /** Whether a type is an object whose keys do not wait for a type argument. */
  function isPlain(type) {
    if (!(type.flags & TypeFlags.Object)) return false;
    const keys = type.getProperties().length + checker.getIndexInfosOfType(type).length;
    return keys > 0 || !(type.objectFlags & ObjectFlags.Mapped);
  }

  /** What a type is made of: `parts` to be joined by `glue`, between `ends`. */
  function structure(type, path, isOptional) {
    const whole = (text) => ({ parts: [text], glue: '', ends: ['', ''] });
    if (type.isUnion() && !(type.flags & TypeFlags.Boolean)) {
      const parts = type.types
        .filter((part) => !(isOptional && part.flags & TypeFlags.Undefined))
        .map((part) => [tagOf(part), part])
        .sort(([a], [b]) => a.localeCompare(b, 'en'))
        .map(([tag, part]) => write(part, path + tag));
      return { parts: [...new Set(parts)].sort(), glue: ' | ', ends: ['', ''] };
    }
    if (checker.isArrayType(type) || checker.isTupleType(type)) {
      const items = list(checker.getTypeArguments(type), `${path}[]`);
      const isFixed = type.target.readonly || type.symbol?.name === 'ReadonlyArray';
      const text = checker.isTupleType(type) ? `[${items}]` : `List<${items}>`;
      return whole(isFixed ? text : `writable ${text}`);
    }
    if (type.isIntersection() && !type.types.every(isPlain)) {
      return { parts: type.types.map((part) => write(part, path)), glue: ' & ', ends: ['', ''] };
    }
    if (!type.isIntersection() && !isPlain(type)) {
      return whole(checker.typeToString(type, undefined, IN_FULL));
    }
    const calls = type.getCallSignatures().map((signature) => call(signature, path));
    const parts = [...calls, ...members(type, path).sort()];
    return calls.length === 1 && parts.length === 1
      ? whole(calls[0])
      : { parts, glue: '; ', ends: ['{ ', ' }'] };
  }

  function define(name, { parts, glue, ends }) {
    const inline = ends[0] + parts.join(glue) + ends[1];
    const isTall = inline.length > LONGEST_INLINE && parts.length > 1;
    const lines = parts.map((part) => `\n  ${glue.trim().replace(';', '')} ${part}`).join('');
    definitions.push(`${name} =${isTall ? lines : ` ${inline}`}`);
  }

  /** The name of a type that is defined elsewhere: among the exports, or by another package. */
  function reference(type, path) {
    if (exportedNames.has(type)) return exportedNames.get(type);
    const { aliasSymbol, symbol, aliasTypeArguments } = type;
    const isKnown = (one) => exportedSymbols.has(one) && !one?.name.startsWith('__');
    const isShorthand =
      SHORTHANDS.includes(aliasSymbol?.name) && !aliasTypeArguments.some(isGeneric);
    if (aliasSymbol && !isShorthand && (isKnown(aliasSymbol) || isForeign(aliasSymbol))) {
      return applied(aliasSymbol.name, aliasTypeArguments, path);
    }
    const isInterface = symbol?.flags & (SymbolFlags.Interface | SymbolFlags.Class);
    if (!isInterface || checker.isArrayType(type)) return null;
    if (!isKnown(symbol) && !isForeign(symbol)) return null;
    const count = type.target?.typeParameters?.length ?? 0;
    return applied(symbol.name, count && checker.getTypeArguments(type).slice(0, count), path);
  }

  function write(type, path, isOptional = false) {
    if (!isOptional && written.has(type)) return written.get(type);
    const known = reference(type, path);
    if (known) return known;
    if (!isOptional) written.set(type, path); // In case it holds itself.
    const shape = structure(type, path, isOptional);
    let text = shape.ends[0] + shape.parts.join(shape.glue) + shape.ends[1];
    if (text.length > LONGEST_INLINE && shape.parts.length > 1) {
      if (!nameByText.has(text)) define(nameByText.set(text, path).get(text), shape);
      text = nameByText.get(text);
    }
    if (!isOptional) written.set(type, text);
    return text;
  }

  return {
    /** The definition of an exported type or value, then those of its parts that are new. */
    define(heading, name, type, typeParameters) {
      const title = heading + parameters(typeParameters, name);
      const known = exportedNames.get(type) === name ? null : reference(type, name);
      if (known) definitions.push(`${title} = ${known}`);
      else define(title, structure(type, name));
      return definitions.splice(0).reverse();
    },
  };
}
