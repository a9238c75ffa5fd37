/** Some options, less each cell of the table `option` that `setup` refuses for having no effect. */
export const withoutIdleCells = (ruleset, option) => (given) => {
  const options = structuredClone(given);
  for (;;) {
    const { path = '', problem = '' } = ruleset.setup(options, 1).left?.details ?? {};
    if (!path.startsWith(`/${option}/`) || !problem.includes('no effect')) return options;
    const keys = path.split('/').slice(1);
    const name = keys.pop();
    const part = keys.reduce((table, key) => table?.[key], options);
    if (part?.[name] === undefined) return options;
    delete part[name];
  }
};
