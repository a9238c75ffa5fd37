import { cachedByIdentity } from '../../core/cache.js';
import { matchName } from '../../core/codec/names.js';
import { overlayOptions, patchTable, type Patch } from '../../core/codec/patch.js';
import { orThrow } from '../../core/errors.js';
import { canonicalJson, entriesOf, frozenCopy, isObject } from '../../core/json.js';
import { refuseOption } from '../../core/option-errors.js';
import { MAPS } from '../data/maps.js';
import { mapFlaws } from '../map/theatre.js';
import type { Lookups } from '../model/game.js';
import { PLAYERS, tidyLabel, WEAPONS, type Player } from '../model/names.js';
import { mapsCodec, type HalfMap } from '../model/tables.js';
import { isInForce } from '../optional/hooks.js';
import { isNuclearPower } from '../optional/nuclear/nuclear-weapons.js';
import { alternatePow, campSites } from '../optional/prisoners/alternate.js';
import { prisonersOfWar } from '../optional/prisoners/prisoners-of-war.js';
import { logisticUnits } from '../optional/supply/logistic-units.js';
import type { KriegspielOptions } from './options.js';

/* §1.1 The option `maps` gives each half-map whole, or as a patch of the printed one. */

type Given = NonNullable<KriegspielOptions['maps']>;

/** The patch that wipes a half-map clean of all but its size and its cities. */
const WIPED: Patch<HalfMap> = {
  terrain: { beach: [], woods: [], mountain: [], river: [], sea: [] },
  roads: [],
  rivers: [],
  freezeArea: [],
  installations: { supply: [], supplyCitiesOnly: [], camp: null, rocket: null, icbm: null },
};

/** A member of an option that has yet to be checked, under any spelling that a patch takes. */
function partOf(given: unknown, ...path: string[]): unknown {
  const member = (table: unknown, key: string) =>
    isObject(table) ? table[matchName(key, Object.keys(table)) ?? key] : undefined;
  return path.reduce(member, given);
}

/** Whether a half-map is a drawing of its own, to which nothing on the printed one belongs. */
function isWhole(given: Given, player: Player): boolean {
  const printed = MAPS[player];
  const part = (...path: string[]) => partOf(given, player, ...path);
  const isPrintedCity = (hex: unknown) =>
    printed.cities.flat().includes(tidyLabel(String(hex)) ?? '');
  const isRedrawn = ([kind, hexes]: readonly [string, readonly string[]]) =>
    part('terrain', kind) && canonicalJson(part('terrain', kind)) !== canonicalJson(hexes);

  const [cities, terrain] = [part('cities'), part('terrain')];
  if (part('columns') && part('rows')) return Boolean(cities ?? terrain);
  if (terrain && Array.isArray(cities) && !cities.flat().some(isPrintedCity)) return true;
  return entriesOf(printed.terrain).every(isRedrawn) && !part('roads') && !part('rivers');
}

/** The option as a patch of the printed maps, in which a whole half-map leaves nothing of theirs. */
function asPatch(given: Given): Given {
  const wipes = PLAYERS.filter((player) => isWhole(given, player)).map((player) => {
    const hasOwnGrid = partOf(given, player, 'columns') !== undefined;
    return [player, hasOwnGrid ? { ...WIPED, cities: null } : WIPED] as const;
  });
  return overlayOptions<object>(Object.fromEntries(wipes), given);
}

const INHERITED =
  'That is a part of the printed half-map, which a patch keeps. Change it too, or give the half-map whole, with its "columns", "rows" and "cities".';

/** The half-maps of a game, and the patch that makes them. Games on the same maps share them. */
export const mapsWith = cachedByIdentity((given: Given) => {
  const patch = asPatch(given);
  const maps = frozenCopy(orThrow(patchTable(mapsCodec, MAPS, patch, '/maps')));
  for (const [path, problem] of mapFlaws(maps)) {
    const isGiven = partOf(patch, ...path.split('/').slice(1)) !== undefined;
    refuseOption(`/maps${path}`, isGiven ? problem : `${problem} ${INHERITED}`);
  }
  return { maps, patch };
});

/** §19, §20.2, §21 Refuses a half-map that lacks an installation which a rule in force reads. */
export function refuseMissingSites(lookups: Lookups, options: KriegspielOptions): void {
  const { maps = {}, position } = options;
  for (const player of PLAYERS) {
    const refuseFor = (part: string, rule: string, site: string) =>
      refuseOption(
        `/maps/${player}/installations/${part}`,
        `"${rule}" needs ${site}, and ${player}'s half-map has none.`,
      );
    const placesCamp =
      !position && isInForce(lookups, alternatePow) && campSites(lookups, player).length > 0;
    const hasCamp = placesCamp || lookups.state.factions[player].sites.camp !== null;
    if (isInForce(lookups, prisonersOfWar) && !hasCamp) {
      refuseFor('camp', prisonersOfWar.id, 'a camp for prisoners');
    }
    for (const weapon of isNuclearPower(lookups, player) ? WEAPONS : []) {
      if (lookups.rules.maps[player].installations[weapon]) continue;
      refuseFor(weapon, 'nuclear-weapons', 'a launch site for each weapon of a nuclear power');
    }
    // An empty list says that the nation is meant to have none.
    const lacksSupply = isWhole(maps, player) && !partOf(maps, player, 'installations', 'supply');
    if (isInForce(lookups, logisticUnits) && lacksSupply) {
      refuseFor('supply', logisticUnits.id, 'a supply installation');
    }
  }
}
