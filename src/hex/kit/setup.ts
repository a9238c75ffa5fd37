import type { Shape } from '../../core/codec/objects.js';
import { patchTable } from '../../core/codec/patch.js';
import { unknownName } from '../../core/codec/names.js';
import { orThrow } from '../../core/errors.js';
import { isObject } from '../../core/json.js';
import type { OptionsOf } from '../../core/kit/design.js';
import { refuseFlaws, refuseOption, refuseOutsize, type Flaw } from '../../core/option-errors.js';
import type { Labelling } from '../labels.js';
import { positionCodec, type HexFields, type HexPosition, type HexTable } from './fields.js';
import { flawsInForces, flawsInGround, isOutOfPlace } from './flaws.js';
import type { Look } from './lookups.js';
import type { HexMap } from './map.js';
import type { HexTables } from './tables.js';
import type { Players } from './victory.js';

/** The fields that the kit keeps in a state. */
export type HexOpening = Shape<HexFields['state']>;

/** A game's own data, over which options are laid. */
export interface Defaults {
  readonly players: Players;
  readonly phases: readonly string[];
  readonly labelling: Labelling;
  readonly fields: HexFields;
  readonly map: HexMap;
  readonly tables: HexTables;
  readonly position: HexPosition;
}

function startOf({ players, phases }: Defaults, position: HexPosition): HexOpening['start'] {
  const { turn = 1, player = players[0], phase } = position;
  const index = phase === undefined ? 0 : phases.indexOf(phase);
  if (phase !== undefined && index < 0) {
    refuseOption('/position/phase', unknownName('phase', phase, phases));
  }
  const start = { turn, phase: players.indexOf(player) * phases.length + index };
  return start.turn === 1 && start.phase === 0 ? null : start;
}

/** Units that stand or would enter where no move could bring them. */
function* misplaced(opening: HexOpening, look: Look): Iterable<Flaw> {
  const lookups = look(opening as HexTable);
  const isChecked = !lookups.rules.mayStack;
  for (const [index, unit] of opening.units.entries()) {
    const path = `/position/units/${index}/at`;
    if (isOutOfPlace(opening, unit, unit.at)) {
      yield [path, `${unit.id} may not be in the terrain of ${unit.at}.`];
    }
    if (isChecked && !lookups.hasRoomFor(unit, lookups.cell(unit.at))) {
      yield [path, `the units in ${unit.at} are over the stacking limit.`];
    }
  }
  for (const [index, unit] of opening.reinforcements.entries()) {
    const hex = unit.entry.find((each) => isOutOfPlace(opening, unit, each));
    if (hex) {
      yield [
        `/position/reinforcements/${index}/entry`,
        `${unit.id} may not be in the terrain of ${hex}.`,
      ];
    }
  }
}

/** Lays options over a game's data. It throws a refusal if the result has a flaw. */
export function openingOf(
  defaults: Defaults,
  look: Look,
  options: OptionsOf<HexFields>,
): HexOpening {
  const { players, phases, labelling, fields } = defaults;
  const map = orThrow(patchTable(fields.state.map, defaults.map, options.map, '/map'));
  const tables = orThrow(
    patchTable(fields.state.tables, defaults.tables, options.tables, '/tables'),
  );
  refuseFlaws('', flawsInGround(map, tables, labelling));
  if (phases.includes('combat') && Object.keys(tables.combat.results).length === 0) {
    refuseOption(
      '/tables/combat/results',
      'a game with a combat phase needs a column such as "1:1".',
    );
  }

  // Other units make another position, which owes nothing to the game's own.
  const base =
    isObject(options.position) && options.position.units ? { units: [] } : defaults.position;
  const position = orThrow(
    patchTable(positionCodec(players, labelling), base, options.position, '/position'),
  );
  const { units, reinforcements = [], eliminated = [] } = position;
  refuseOutsize('/position', units, reinforcements, eliminated);
  const occupied = units.filter(({ at }) => tables.victory.hexes[at] !== undefined);
  const given = position.control ?? {};
  // A victory hex that an option has taken away is no longer held.
  const held = Object.entries(given).filter(
    ([hex]) =>
      tables.victory.hexes[hex] !== undefined || defaults.tables.victory.hexes[hex] === undefined,
  );
  const control = Object.fromEntries([
    ...held,
    ...occupied.map(({ at, player }) => [at, player] as const),
  ]);

  const opening = {
    map,
    tables,
    units,
    reinforcements,
    eliminated,
    control,
    start: startOf(defaults, position),
  };
  refuseFlaws('', flawsInForces(opening));
  refuseFlaws('', misplaced(opening, look));
  return opening;
}
