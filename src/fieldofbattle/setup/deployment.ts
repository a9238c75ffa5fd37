import type { Draft } from 'immer';
import { memoized } from '../../core/cache.js';
import { isRefusal } from '../../core/engine/admission.js';
import { planned } from '../../core/engine/frames.js';
import { hasLegal } from '../../core/engine/listing.js';
import { menu } from '../../core/engine/menus.js';
import { required } from '../../core/errors.js';
import { directionOf, turned } from '../geometry/bearings.js';
import { boxOf, pointOf, touches } from '../geometry/boxes.js';
import { along, type Point } from '../geometry/points.js';
import { checkOfficerPlace } from '../leadership/officer-moves.js';
import { homeOf, makeWay, moveOfficer } from '../leadership/officer-places.js';
import { stationOf } from '../leadership/officers.js';
import { officerIn } from '../losses.js';
import type {
  ActionRules,
  FieldOfBattle,
  FrameOf,
  FrameRules,
  GameDraft,
  Lookups,
  Referee,
  Refusal,
} from '../model/game.js';
import { opponentOf, PLAYERS, sidesFrom, type Player } from '../model/names.js';
import type { Troops, Unit } from '../model/pieces.js';
import { mayJoin, nextSide } from '../movement/squares.js';
import { checkGarrison } from '../movement/towns.js';
import { refuse } from '../refusals.js';
import { townNamed } from '../table/board.js';
import type { Body } from '../table/bodies.js';
import { enemiesTouching } from '../table/contact.js';
import { sizeIn } from '../table/footprint.js';
import { isWanted } from '../table/lookups.js';
import { bringOn, garrisonOf, placedUnit, usualFormation, waitingIn } from './placement.js';
import {
  areInNeighbouringSquares,
  isInZones,
  liesInZones,
  middleOfEdge,
  slotsIn,
} from './zones.js';

type Deployment = FrameOf<'deployment'>;

/** Inches between the places that are listed. */
const SPACING = 6;

/** Where units and places would make more actions than this, the places are shared out among the units. */
const MOST_LISTED = 10_000;

/** The next unit of each type, in each group that a side may place now. */
function nextUnits(lookups: Lookups, player: Player, command: string | null): Troops[] {
  return lookups.state.officers
    .filter(
      (one) => one.player === player && one.arrival === null && (command ?? one.id) === one.id,
    )
    .flatMap(({ id }) =>
      waitingIn(lookups, id).filter(
        (troops, index, group) => group.findIndex(({ type }) => type === troops.type) === index,
      ),
    );
}

function troopsFor(
  lookups: Lookups,
  { player, command }: Deployment,
  id: string,
): Troops | Refusal {
  const troops = lookups.state.offTable.find(
    (one) => one.id === id && one.player === player && one.fate === 'reserve',
  );
  if (!troops || lookups.officer(troops.command).arrival) {
    return refuse('unknown-unit', '§2.0', { unit: id });
  }
  return command === null || command === troops.command
    ? troops
    : refuse('other-group', '§11.63', { unit: id, command });
}

/** §5.14 The batteries of a grand battery that a further one must touch. */
const fellowsOf = (lookups: Lookups, { command }: Troops): Unit[] =>
  lookups.officer(command).grandBattery ? lookups.group(command) : [];

function checkPlace(lookups: Lookups, unit: Unit): Refusal | null {
  const { sides, deploymentSquare: side } = lookups.rules;
  const box = boxOf(unit);
  const { zones } = sides[unit.player];
  if (!(unit.town === null ? liesInZones(zones, box) : isInZones(zones, box))) {
    return refuse('outside-zone', '§11.62', { piece: unit.id });
  }
  const isNear = ({ unit: other, box: enemy }: Body) =>
    other.player !== unit.player &&
    Math.abs(enemy.y - box.y) <= 2 * side + box.radius + enemy.radius &&
    Math.abs(enemy.x - box.x) <= 2 * side + box.radius + enemy.radius &&
    areInNeighbouringSquares(box, enemy, side);
  if ((side > 0 && lookups.bodies.some(isNear)) || enemiesTouching(lookups, unit).length > 0) {
    return refuse('near-enemy', '§11.63', { unit: unit.id });
  }
  const fellows = fellowsOf(lookups, unit);
  const isApart = fellows.length > 0 && !fellows.some((fellow) => touches(box, boxOf(fellow)));
  return isApart ? refuse('battery-apart', '§5.14', { unit: unit.id }) : null;
}

/** Stands the officers who have no place yet behind their troops. */
function postOfficers(referee: Referee, isDue: (id: string) => boolean): void {
  const lookups = referee.lookups();
  for (const officer of lookups.state.officers.filter(({ id, at }) => at === null && isDue(id))) {
    const { table, sides } = lookups.rules;
    const home = officer.isCommander ? middleOfEdge(table, sides[officer.player].edge) : null;
    const station = stationOf(lookups, officer) ?? home;
    if (station) moveOfficer(referee, officer.id, station);
  }
}

/** §11.63 The sides take turns, a whole group at a time. */
function carryOn(referee: Referee, frame: Draft<Deployment>, command: string): void {
  const lookups = referee.lookups();
  frame.command = command;
  if (nextUnits(lookups, frame.player, command).length > 0) return;
  postOfficers(referee, (id) => id === command);
  const next = sidesFrom(opponentOf(frame.player)).find(
    (side) => nextUnits(lookups, side, null).length > 0,
  );
  Object.assign(frame, { player: next ?? frame.player, command: null });
}

function place(_game: GameDraft, unit: Unit, referee: Referee, frame: Draft<Deployment>): void {
  bringOn(referee, unit);
  if (unit.town !== null) referee.emit?.({ type: 'town-entered', unit: unit.id, town: unit.town });
  carryOn(referee, frame, unit.command);
}

/** §10.0 Places for the front of a gunboat that put its centre in midstream. */
function moorings(lookups: Lookups, troops: Troops, facing: number): Point[] {
  const { depth } = sizeIn(lookups, troops, usualFormation(lookups, troops));
  const step = lookups.scaled(SPACING) / 2;
  return lookups.board.rivers
    .flatMap(({ strips }) => strips)
    .flatMap((strip) =>
      Array.from({ length: Math.ceil((2 * strip.halfDepth) / step) }, (_, index) =>
        along(pointOf(strip, index * step - strip.halfDepth, 0), directionOf(facing), depth / 2),
      ),
    );
}

function openSlots(lookups: Lookups, troops: Troops, facing: number): Point[] {
  const { zones, edge } = lookups.rules.sides[troops.player];
  return lookups.has(troops, 'gunboat')
    ? moorings(lookups, troops, facing).filter((slot) => isInZones(zones, slot))
    : zones.flatMap((zone) => slotsIn(zone, edge, lookups.scaled(SPACING)));
}

function slotsFor(lookups: Lookups, troops: Troops, heading: number): Point[] {
  const fellows = fellowsOf(lookups, troops);
  const slots =
    fellows.length === 0
      ? openSlots(lookups, troops, heading)
      : fellows.flatMap(({ at, facing, width }) =>
          [-90, 90].map((side) => along(at, directionOf(turned(facing, side)), width)),
        );
  return [...new Map(slots.map((slot) => [`${slot.x} ${slot.y}`, slot])).values()];
}

/** §10.0 The places that go on with a square, from a unit of the same type that was placed before. */
function sidesFor(lookups: Lookups, troops: Troops): Pick<Unit, 'at' | 'facing'>[] {
  if (!lookups.rules.sides[troops.player].imperial) return [];
  return lookups
    .unitsOf(troops.player)
    .filter((unit) => unit.type === troops.type && mayJoin(lookups, unit))
    .map((unit) => nextSide(unit, sizeIn(lookups, troops, usualFormation(lookups, troops))));
}

const deploy: ActionRules<'deploy', 'deployment'> = planned({
  candidates(lookups, player, { command }, only) {
    const facing = turned(homeOf(lookups, player), 180);
    const units = nextUnits(lookups, player, command);
    const usual = memoized((first: Troops) => slotsFor(lookups, first, facing));
    const isUsual = (troops: Troops) =>
      !lookups.has(troops, 'gunboat') && fellowsOf(lookups, troops).length === 0;
    const first = units.find(isUsual);
    return units.flatMap((troops, place) => {
      if (!isWanted(troops.id, only)) return [];
      const all = first && isUsual(troops) ? usual(first) : slotsFor(lookups, troops, facing);
      const every = Math.min(
        Math.ceil((all.length * units.length) / MOST_LISTED),
        units.length,
        all.length,
      );
      const slots = all
        .filter((_, index) => index % every === place % every)
        .map((at) => ({ at, facing }));
      const sides = sidesFor(lookups, troops).filter((side) => side.facing !== facing);
      return menu([...slots, ...sides], (stand) => ({
        type: 'deploy',
        player,
        unit: troops.id,
        ...stand,
      }));
    });
  },
  plan(lookups, action, frame): Unit | Refusal {
    const troops = troopsFor(lookups, frame, action.unit);
    const unit = isRefusal(troops) ? troops : placedUnit(lookups, troops, action);
    return isRefusal(unit) ? unit : (checkPlace(lookups, unit) ?? unit);
  },
  effect: place,
});

const deployInTown: ActionRules<'enter-town', 'deployment'> = planned({
  candidates: (lookups, player, { command }) =>
    nextUnits(lookups, player, command).map(({ id: unit }) =>
      menu(lookups.board.towns, ({ id }) => ({ type: 'enter-town', player, unit, town: id })),
    ),
  plan(lookups, action, frame): Unit | Refusal {
    const troops = troopsFor(lookups, frame, action.unit);
    const town = townNamed(lookups.board, action.town);
    if (isRefusal(troops)) return troops;
    if (!town) return refuse('unknown-town', '§4.23', { town: action.town });
    const unit = garrisonOf(lookups, troops, town);
    return checkGarrison(lookups, unit, town) ?? checkPlace(lookups, unit) ?? unit;
  },
  effect: place,
});

const placeOfficer: ActionRules<'move-officer', 'deployment'> = {
  candidates: () => [],
  check(lookups, { player, officer: id, to }, { placed }) {
    const officer = lookups.findOfficer(id);
    if (officer?.player !== player || officer.arrival) {
      return refuse('unknown-officer', '§2.0', { officer: id });
    }
    if (placed?.includes(id)) return refuse('already-placed', '§2.0', { officer: id });
    if (!to || !isInZones(lookups.rules.sides[player].zones, to)) {
      return refuse('outside-zone', '§11.62', { piece: id });
    }
    return checkOfficerPlace(lookups, officer, to);
  },
  effect(_game, { officer, to }, referee, frame) {
    frame.placed = [...(frame.placed ?? []), officer];
    moveOfficer(referee, officer, required(to));
  },
};

const placing = { deploy, 'enter-town': deployInTown };

/** What finds no room waits at the middle of its own edge, and comes on when its group moves. */
const holdBack: ActionRules<'pass', 'deployment'> = {
  check: (lookups, { player }, frame) =>
    hasLegal<FieldOfBattle, Deployment>(placing, lookups, player, frame)
      ? refuse('units-to-deploy', '§2.0')
      : null,
  effect(game, { player }, referee, frame) {
    const lookups = referee.before;
    const { command } = required(nextUnits(lookups, player, frame.command)[0]);
    const at = middleOfEdge(lookups.rules.table, lookups.rules.sides[player].edge);
    const officer = officerIn(game, command);
    officer.arrival = { by: 'move-cards', progress: 0, needs: 0, at, arrived: true };
    officer.at ??= stationOf(lookups, officer) ?? at;
    referee.emit?.({ type: 'arrived', command, at });
    carryOn(referee, frame, command);
  },
};

export const deployment: FrameRules<'deployment'> = {
  toAct: (lookups, { player, command }) =>
    nextUnits(lookups, player, command).length > 0 ? [player] : [],
  actions: { ...placing, 'move-officer': placeOfficer, pass: holdBack },
  resolve(game, referee, frame) {
    const lookups = referee.before;
    const next = PLAYERS.find((side) => nextUnits(lookups, side, null).length > 0);
    if (next) return void Object.assign(frame, { player: next, command: null });
    game.stack.pop();
    postOfficers(referee, () => true);
    makeWay(referee);
  },
};
