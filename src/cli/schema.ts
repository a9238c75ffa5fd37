import { Argument, type Command } from 'commander';
import { findToolkit } from '../analysis/find-toolkit.js';
import { PARTS, schemaOf, type SchemaPart } from '../schema/schema-of.js';
import { print } from './output.js';

/** Adds `sandtable schema`. */
export function addSchema(program: Command): void {
  program
    .command('schema')
    .description("print the JSON Schema of a game's options, actions, views or events")
    .argument('<ruleset>', 'its id, or the path of its module')
    .addArgument(new Argument('<part>', 'what the schema is of').choices(PARTS))
    .action(async (id: string, part: SchemaPart) => {
      const { value } = await findToolkit(id);
      await print(`${JSON.stringify(schemaOf(value, part), null, 2)}\n`);
    });
}
