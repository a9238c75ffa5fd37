import { codec as c, orThrow, overlayOptions } from '../../core/index.js';
import type { JsonObject, Ruleset, Shape } from '../../core/index.js';
import { isObject } from '../../core/json.js';
import { choiceFields, chosenOptions, read, refuse } from '../input.js';
import type { GameSettings } from './shapes.js';

/** A scenario, and options to lay over it. */
export type Choice = Shape<typeof choiceFields>;

const choice = c.object(choiceFields);
const pointer = c.formatted('a JSON Pointer, such as "/turnLimit"', (text) =>
  text.startsWith('/') ? text : null,
);

const anything = c.custom<unknown>('a value', (right) => ({ _tag: 'Right', right }));

const escaped = (key: string): string => key.replaceAll('~', '~0').replaceAll('/', '~1');
const hasParameters = (rule: unknown): boolean => isObject(rule) && Object.keys(rule).length > 0;
const fail = (message: string, details?: JsonObject): never =>
  orThrow(refuse('invalid-setup-data', message, details));

/** Decodes `setupData`. A refusal is thrown. */
export function readChoice(setupData: unknown): Choice {
  return read(choice, setupData ?? {}, 'setup-data');
}

/** The matches that a host offers: its `defaults`, and what a client may lay over them. */
export class Offer {
  private readonly defaults: Choice;
  /** The pointers of the options that are open to clients. The empty one is all the options. */
  private readonly allowed: readonly string[];

  constructor(
    private readonly ruleset: Ruleset,
    { defaults, allowedOptions = [] }: GameSettings,
  ) {
    this.defaults = readChoice(defaults);
    this.allowed =
      allowedOptions === 'all'
        ? ['']
        : read(c.array(pointer), allowedOptions, 'settings', '/allowedOptions');
  }

  /** The optional rules that some options name, by their proper ids. */
  private rulesIn(options: unknown): Partial<Record<string, unknown>> {
    const { optionalRules } = Object(options) as JsonObject;
    const ids = this.ruleset.optionalRules.map(({ id }) => id);
    if (!isObject(optionalRules) || ids.length === 0) return {};
    const rules = c.record(c.oneOf('optional rule', ids), anything);
    return read(rules, optionalRules, 'setup-data', '/options/optionalRules');
  }

  private hostsOptions(scenario = this.defaults.scenario): unknown {
    return chosenOptions(this.ruleset, { ...this.defaults, scenario }, 'setup-data');
  }

  /** The scenario's options, then the host's, then the client's. A refusal is thrown. */
  optionsFor({ scenario, options = {} }: Choice): unknown {
    const hosts = this.hostsOptions(scenario);
    const chosen = overlayOptions<unknown>(hosts, options);
    // To ask for a rule that is on already must not undo its parameters.
    const asked = this.rulesIn(options);
    const kept = Object.entries(this.rulesIn(hosts)).filter(([id, is]) => is && asked[id] === true);
    if (kept.length === 0) return chosen;
    return overlayOptions<unknown>(chosen, { optionalRules: Object.fromEntries(kept) });
  }

  private allows(path: string): boolean {
    return this.allowed.some((allowed) => `${path}/`.startsWith(`${allowed}/`));
  }

  private get hasFixedPosition(): boolean {
    return this.defaults.options?.position !== undefined && !this.allows('/position');
  }

  private checkOption(path: string, value: unknown): void {
    if (this.allows(path)) return;
    if (!isObject(value) || !this.allowed.some((allowed) => allowed.startsWith(`${path}/`))) {
      const remedy = 'The host can list it in the `allowedOptions` of `createGame`.';
      return fail(`A client may not set the option ${path}. ${remedy}`, { path });
    }
    for (const [key, part] of Object.entries(value)) {
      this.checkOption(`${path}/${escaped(key)}`, part);
    }
  }

  private checkRules(options: JsonObject): void {
    // A position's secrets may hang on a rule that comes with its scenario, such as fog of war.
    const fixed = this.rulesIn(this.hasFixedPosition ? this.hostsOptions() : this.defaults.options);
    for (const [id, setting] of Object.entries(this.rulesIn(options))) {
      const path = `/optionalRules/${escaped(id)}`;
      const isAgainstHost = Object.hasOwn(fixed, id) && Boolean(fixed[id]) !== Boolean(setting);
      // Parameters hold whole tables, armies and conditions of victory.
      if (hasParameters(setting)) this.checkOption(path, setting);
      else if (isAgainstHost && !this.allows(path)) {
        fail(`The host has turned the optional rule "${id}" ${fixed[id] ? 'on' : 'off'}.`);
      }
    }
  }

  private checkScenario(asked: string): void {
    const names = Object.keys(this.ruleset.scenarios);
    const named = (name: unknown) =>
      read(c.oneOf('scenario', names), name, 'setup-data', '/scenario');
    const hosts = named(this.defaults.scenario ?? names[0]);
    if (named(asked) !== hosts) fail(`The host's position is for the scenario "${hosts}".`);
  }

  /** Throws a refusal if a client has chosen more than it may. */
  check(chosen: Choice): void {
    const { scenario, options = {} } = chosen;
    const hasRules = this.ruleset.optionalRules.length > 0;
    for (const [key, value] of Object.entries(options)) {
      if (key === '$schema') continue;
      if (hasRules && key === 'optionalRules' && isObject(value)) this.checkRules(options);
      else this.checkOption(`/${escaped(key)}`, value);
    }
    if (scenario !== undefined && this.hasFixedPosition) this.checkScenario(scenario);
  }

  /** Throws a refusal that tells nothing of the host's position, if a choice does not suit it. */
  checkFit(chosen: Choice): void {
    if (this.defaults.options?.position === undefined) return;
    const options = this.optionsFor(chosen) as JsonObject;
    if (this.ruleset.setup(options, 0)._tag === 'Right') return;
    orThrow(this.ruleset.setup({ ...options, position: undefined }, 0));
    fail("This choice does not suit the host's position.");
  }
}
