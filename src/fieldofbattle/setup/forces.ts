import { required } from '../../core/errors.js';
import { entriesOf } from '../../core/json.js';
import { refuseOption } from '../../core/option-errors.js';
import type { Player } from '../model/names.js';
import type { Period } from '../model/period.js';
import type { Officer, Troops } from '../model/pieces.js';
import type { Charts, FieldOfBattleRules, Profile } from '../model/rules.js';
import type { ArmyOptions, CommandOptions, UnitOptions } from './options.js';
import { lookUp, periodCards, profileOf } from './sides.js';

/** One unit of an army, with its options and their place. */
export interface Recruit {
  readonly troops: Troops;
  readonly options: UnitOptions;
  readonly path: string;
}

type Side = Omit<FieldOfBattleRules['sides'][Player], 'edge' | 'zones'>;

/** An army as its options and its period make it. The commander is the first of its officers. */
export interface Force {
  readonly side: Side;
  readonly recruits: readonly Recruit[];
  readonly officers: readonly Officer[];
}

function officerOf(
  player: Player,
  id: string,
  options: Partial<CommandOptions>,
  isCommander: boolean,
): Officer {
  const { arrival, lost = false } = options;
  return {
    id,
    player,
    isCommander,
    die: options.die ?? null,
    at: arrival ? null : (options.at ?? null),
    lost,
    atRisk: !lost && options.atRisk === true,
    temperament: options.temperament ?? null,
    grandBattery: options.grandBattery ?? false,
    arrival: arrival
      ? { by: arrival.by, progress: 0, needs: arrival.needs ?? 0, at: arrival.at, arrived: false }
      : null,
  };
}

/** §2.0 Throws a refusal of anything in an army that its period or its list does not allow. */
export function forceOf(period: Period, charts: Charts, player: Player, army: ArmyOptions): Force {
  const base = `/armies/${player}`;
  const { id: listId, entry: list } = lookUp(period.armies, 'army list', army.list, `${base}/list`);
  const profiles: Record<string, Profile> = {};

  function recruit(command: string, options: UnitOptions, path: string): Recruit {
    const { id: type, profile } = profileOf(period, list, options.type, `${path}/type`);
    const {
      quality = 'regular',
      fullIntegrity = profile.integrity,
      integrity = fullIntegrity,
    } = options;
    const weapon =
      options.weapon === undefined
        ? profile.weapon
        : lookUp(period.weapons, 'weapon', options.weapon, `${path}/weapon`).id;
    if (weapon !== undefined && profile.arm === 'cavalry' && profile.weapon === undefined) {
      refuseOption(`${path}/weapon`, `"${type}" cannot dismount, so it could never fire.`);
    }
    if (integrity > fullIntegrity) {
      refuseOption(`${path}/integrity`, `expected at most ${fullIntegrity}.`);
    }
    profiles[type] = profile;
    const dice = {
      combatDie: options.combatDie ?? null,
      defenseDie: options.defenseDie ?? charts.defenseDice[quality],
    };
    const troops = {
      id: options.id,
      player,
      command,
      type,
      weapon: weapon ?? null,
      quality,
      ...dice,
      integrity,
      fullIntegrity,
    };
    return { troops, options, path };
  }

  const recruits = army.commands.flatMap((command, index) => {
    const path = `${base}/commands/${index}`;
    const group = command.units.map((unit, place) =>
      recruit(command.id, unit, `${path}/units/${place}`),
    );
    const isAllGuns =
      group.length > 1 && group.every(({ troops }) => profiles[troops.type]?.arm === 'artillery');
    if (command.grandBattery && !(list.grandBattery && isAllGuns)) {
      const problem = list.grandBattery
        ? 'it takes two or more batteries, and no other troops'
        : `"${listId}" has none`;
      refuseOption(`${path}/grandBattery`, `this cannot be a grand battery: ${problem} (§5.14).`);
    }
    return group;
  });
  const fielded = recruits.map(({ troops: { type, weapon } }) => ({
    profile: required(profiles[type]),
    weapon: weapon === null ? undefined : period.weapons[weapon],
  }));
  for (const [trait, most] of entriesOf(list.limits ?? {})) {
    if (fielded.filter(({ profile }) => profile.traits.includes(trait)).length <= most) continue;
    refuseOption(
      `${base}/commands`,
      `"${listId}" may have at most ${most} of the kind "${trait}" (§10.0).`,
    );
  }
  return {
    side: {
      list: listId,
      commander: army.leadership?.commander ?? list.commander,
      officers: army.leadership?.officers ?? list.officers,
      troops: profiles,
      movementShift: list.movementShift ?? 0,
      imperial: list.imperial ?? false,
      cards: periodCards(period, list, fielded),
      strength: army.strength ?? recruits.length,
    },
    recruits,
    officers: [
      officerOf(player, army.commander?.id ?? `${player}-commander`, army.commander ?? {}, true),
      ...army.commands.map((command) => officerOf(player, command.id, command, false)),
    ],
  };
}
