import { required } from '../../../core/errors.js';
import { tabulate } from '../../../core/json.js';
import { postureOf } from '../../arithmetic/fighters.js';
import { GRADES, PLAYERS, type Grade, type Player } from '../../model/names.js';
import type { Profile } from '../../model/rules.js';
import type { Feature } from '../../model/terrain.js';
import { boardOf } from '../../table/board.js';
import { forceOf, type Force, type Recruit } from '../forces.js';
import type { FieldOfBattleOptions } from '../options.js';
import type { Basis } from '../sides.js';

/*
 * This folder finds the options that could have no effect. Only `setup` asks, so a stored game
 * that has such an option still opens.
 */

/** What the options put into play. A `reported` campaign has its battles fought on a real table. */
export interface Occasion extends Pick<
  FieldOfBattleOptions,
  'period' | 'tables' | 'charts' | 'armies' | 'terrain'
> {
  readonly kind: 'battle' | 'position' | 'campaign' | 'reported';
  /** The ids of the optional rules of Field of Battle that are on. */
  readonly rules: readonly string[];
}

export interface Fielded extends Recruit {
  readonly profile: Profile;
}

/** All that a game has, for an option to bear on. */
export interface Census extends Basis, Pick<Occasion, 'kind' | 'armies'> {
  readonly isCampaign: boolean;
  readonly forces: Record<Player, Force>;
  /** The units that are not gone already. */
  readonly units: readonly Fielded[];
  /** Whether the game has an arm, trait, formation, kind of terrain, class of cover or optional rule. */
  readonly has: (thing: string) => boolean;
}

/** What a campaign may find on some battlefield. */
const ANY_TERRAIN = ['hill', 'town', 'bridge', 'hindering-woods', 'cover-2', 'cover-3'];

function terrainIn(terrain: readonly Feature[]): string[] {
  const { areas, fences, towns } = boardOf(terrain);
  const covers = [...areas, ...fences].map(({ cover }) => cover);
  const isWooded = areas.some((area) => area.kind === 'woods' && area.class > 1);
  return [
    ...terrain.map(({ kind }) => kind),
    ...[...covers, ...towns.map((town) => town.class)].map((one) => `cover-${Math.min(one, 3)}`),
    ...(isWooded ? ['hindering-woods'] : []),
  ];
}

function thingsOf({ profile: { arm, traits, formations }, options }: Fielded): string[] {
  const postures = formations.map((formation) => postureOf({ formation, traits }));
  return [
    arm,
    ...traits,
    ...postures,
    ...(formations.includes('dismounted') ? ['dismounting'] : []),
    ...(options.maneuverDisorder ? ['maneuver-disorder'] : []),
  ];
}

export function censusOf(occasion: Occasion, { period, charts }: Basis): Census {
  const { kind, armies, terrain = [], rules } = occasion;
  const isCampaign = kind === 'campaign' || kind === 'reported';
  const forces = tabulate(PLAYERS, (player) => forceOf(period, charts, player, armies[player]));
  const units = Object.values(forces).flatMap(({ side, recruits }) =>
    recruits
      .filter(({ options }) => !options.fate)
      .map((recruit) => ({ ...recruit, profile: required(side.troops[recruit.troops.type]) })),
  );
  const things = new Set([
    ...units.flatMap(thingsOf),
    ...(isCampaign ? ANY_TERRAIN : terrainIn(terrain)),
    ...(period.practices.maneuverTests ? ['maneuver-disorder'] : []),
    ...rules,
  ]);
  const has = (thing: string) => things.has(thing);
  return { period, charts, kind, isCampaign, armies, forces, units, has };
}

/** §2.42 The grades that an army's deck may have. */
export function gradesOf({ armies, kind }: Census, player: Player): readonly Grade[] {
  const { deck } = armies[player];
  if (deck) return [deck];
  return kind === 'position' ? ['average'] : GRADES;
}

export const unitsOf = ({ units }: Census, player: Player): Fielded[] =>
  units.filter(({ troops }) => troops.player === player);
