import type { Scenario } from '../../core/ruleset.js';
import type {
  ArmyOptions,
  CommandOptions,
  FieldOfBattleOptions,
  UnitOptions,
} from '../setup/options.js';

export type Battle = Scenario<FieldOfBattleOptions>;

/** A unit that its army has yet to number. */
type Draftee = Omit<UnitOptions, 'id'>;

type Details = Partial<Draftee>;

type Group = Omit<CommandOptions, 'units'> & { readonly units: readonly Draftee[] };

export const raw = { quality: 'raw' } as const;
export const regular = { quality: 'regular' } as const;
export const crack = { quality: 'crack' } as const;
export const elite = { quality: 'elite' } as const;
export const column = { formation: 'attack-column' } as const;
export const skirmish = { formation: 'skirmish' } as const;
export const limbered = { formation: 'limbered' } as const;
export const dismounted = { formation: 'dismounted' } as const;

/** §1.4 For infantry, which has 4 as a rule. */
export const large = { fullIntegrity: 5 } as const;
export const small = { fullIntegrity: 3 } as const;

/** Units of one type, with the centres of their fronts at each `x` along one `y`. */
export function rank(
  type: string,
  xs: readonly number[],
  y: number,
  ...more: Details[]
): Draftee[] {
  const details = more.reduce((all, one) => ({ ...all, ...one }), {});
  return xs.map((x) => ({ type, at: { x, y }, ...details }));
}

export const garrison = (type: string, town: string): Draftee[] => [{ type, town }];

/** Units that their player deploys, or that arrive later. */
export const unplaced = (type: string, count: number, details: Details = {}): Draftee[] =>
  Array.from({ length: count }, () => ({ type, ...details }));

export const group = (id: string, ...ranks: Draftee[][]): Group => ({ id, units: ranks.flat() });

/** An army whose units are numbered in order. Their ids, and its groups', begin with its initial. */
export function army(initial: 'R' | 'B', list: string, ...groups: Group[]): ArmyOptions {
  let count = 0;
  const commands = groups.map((one) => ({
    ...one,
    id: `${initial}-${one.id}`,
    units: one.units.map((unit) => ({ id: `${initial}${++count}`, ...unit })),
  }));
  return { list, commands };
}
