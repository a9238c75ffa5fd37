/** The keys that lead to the option which `setup` refuses as having no effect, if it does. */
export function idleKeysIn(ruleset, options) {
  const { path, problem } = ruleset.setup(options, 1).left?.details ?? {};
  if (!problem?.includes('no effect')) return null;
  return path.split('/').filter((key) => key !== '' && !/^\d+$/.test(key));
}

export function without(options, [key, ...rest]) {
  const { [key]: member, ...others } = options;
  return rest.length > 0 ? { ...others, [key]: without(member, rest) } : others;
}

/** Some options, less those that the others leave without effect. */
export function liveOptions(ruleset, options) {
  const keys = idleKeysIn(ruleset, options);
  return keys ? liveOptions(ruleset, without(options, keys)) : options;
}
