import { required } from '../../core/errors.js';
import { entriesOf, tabulate } from '../../core/json.js';
import { refuseOption } from '../../core/option-errors.js';
import type { Player } from '../model/names.js';
import type { ArmyList, Period } from '../model/period.js';
import type { Officer, Troops } from '../model/pieces.js';
import type { Charts, FieldOfBattleRules, Profile } from '../model/rules.js';
import type { ArmyOptions, CommandOptions, UnitOptions } from './options.js';
import { lookUp, periodCards, profileOf } from './sides.js';
import { armourer } from './weapons.js';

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
      ? { ...arrival, progress: 0, needs: arrival.needs ?? 0, arrived: false }
      : null,
  };
}

function checkLimits(
  listId: string,
  { limits = {} }: ArmyList,
  fielded: readonly { type: string; profile: Profile }[],
  path: string,
): void {
  for (const [kind, most] of entriesOf(limits)) {
    const found = fielded.filter(({ type, profile: { arm, traits } }) =>
      [type, arm, ...traits].includes(kind),
    );
    if (found.length <= most) continue;
    const allowed = most === 0 ? 'nothing' : `at most ${most}`;
    refuseOption(path, `"${listId}" may have ${allowed} of the kind "${kind}" (§10.0).`);
  }
}

/** §10.0 The cards that a period's rules put into an army's deck, whatever its troops. */
const listCards = ({ practices }: Period, { specialCards = [] }: ArmyList) =>
  tabulate(specialCards, (card) => (card === 'frenzied-charge' ? practices.frenziedCharges : 1));

/** §1.5 Decks are open, so a secret unit may bring no card that the rest of its army would lack. */
function checkUnbetrayed(without: Side['cards'], withIt: Side['cards'], path: string): void {
  const [card] = entriesOf(withIt).find(([one, count]) => count !== without[one]) ?? [];
  if (card) refuseOption(path, `it cannot be secret, since it adds "${card}" to its army's deck.`);
}

/** §2.0 Throws a refusal of anything in an army that its period or its list does not allow. */
export function forceOf(period: Period, charts: Charts, player: Player, army: ArmyOptions): Force {
  const base = `/armies/${player}`;
  const { id: listId, entry: list } = lookUp(period.armies, 'army list', army.list, `${base}/list`);
  const profiles: Record<string, Profile> = {};
  const issue = armourer(period, list);
  const secrets = army.commands.filter(({ arrival }) => arrival?.secret).map(({ id }) => id);
  // §1.5 All can read an army's types, so one with a secret group lists every type of its period.
  for (const type of secrets.length > 0 ? Object.keys(period.troops) : []) {
    profiles[type] = profileOf(period, list, type, base).profile;
  }

  function recruit(command: string, options: UnitOptions, path: string): Recruit {
    const { id: type, profile } = profileOf(period, list, options.type, `${path}/type`);
    const {
      quality = list.qualities?.[type] ?? 'regular',
      fullIntegrity = profile.integrity,
      integrity = fullIntegrity,
    } = options;
    const weapon = issue(type, profile, options.weapon, `${path}/weapon`);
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
      weapon,
      quality,
      ...dice,
      integrity,
      fullIntegrity,
    };
    return { troops, options, path };
  }

  function recruitGroup([index, command]: [number, CommandOptions]): Recruit[] {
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
  }

  // Secret groups are armed last, or their share of the weapons would show in the others'.
  const groups = [...army.commands.entries()];
  const shown = groups.filter(([, { id }]) => !secrets.includes(id)).flatMap(recruitGroup);
  const unseen = groups.filter(([, { id }]) => secrets.includes(id)).flatMap(recruitGroup);
  const recruits = [...shown, ...unseen];
  const fielded = recruits.map(({ troops: { type, weapon } }) => ({
    type,
    profile: required(profiles[type]),
    weapon: weapon === null ? undefined : period.weapons[weapon],
  }));
  const cardsFor = (count: number) => ({
    ...listCards(period, list),
    ...periodCards(period, list, fielded.slice(0, count)),
  });
  const cards = cardsFor(shown.length);
  checkLimits(listId, list, fielded, `${base}/commands`);
  for (const [index, { path }] of unseen.entries()) {
    checkUnbetrayed(cards, cardsFor(shown.length + index + 1), path);
  }
  return {
    side: {
      list: listId,
      commander: army.leadership?.commander ?? list.commander,
      officers: army.leadership?.officers ?? list.officers,
      troops: profiles,
      movementShift: list.movementShift ?? 0,
      imperial: list.imperial ?? false,
      cards,
      strength: army.strength ?? Math.max(1, shown.length),
      ...(unseen.length > 0 && army.strength === undefined && { understated: true }),
    },
    recruits,
    officers: [
      officerOf(player, army.commander?.id ?? `${player}-commander`, army.commander ?? {}, true),
      ...army.commands.map((command) => officerOf(player, command.id, command, false)),
    ],
  };
}
