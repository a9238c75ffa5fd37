import type { Draft } from 'immer';
import { memoized } from '../../core/cache.js';
import { hasLegal, menu, only } from '../../core/engine/procedures.js';
import { required } from '../../core/errors.js';
import { directionOf, turned } from '../geometry/bearings.js';
import { boxOf, pointOf, touches } from '../geometry/boxes.js';
import { along, type Point } from '../geometry/points.js';
import { checkOfficerPlace } from '../leadership/officer-moves.js';
import { makeWay, moveOfficer } from '../leadership/officer-places.js';
import { stationOf } from '../leadership/officers.js';
import { officerIn } from '../losses.js';
import type {
  FieldOfBattle,
  Order,
  Pending,
  Procedure,
  Refusal,
  Survey,
  Umpire,
} from '../model/game.js';
import { BEARINGS, opponentOf, PLAYERS, sidesFrom, type Player } from '../model/names.js';
import type { Troops, Unit } from '../model/pieces.js';
import { mayJoin, nextSide } from '../movement/squares.js';
import { checkGarrison } from '../movement/towns.js';
import { isRefusal, planned } from '../orders.js';
import { refuse } from '../refusals.js';
import type { Body } from '../table/bodies.js';
import { enemiesTouching } from '../table/contact.js';
import { sizeIn } from '../table/footprint.js';
import { townNamed } from '../table/board.js';
import {
  bringOn,
  garrisonFormation,
  placedUnit,
  unitOf,
  usualFormation,
  waitingIn,
} from './placement.js';
import {
  areInNeighbouringSquares,
  isInZones,
  liesInZones,
  middleOfEdge,
  slotsIn,
} from './zones.js';

type Deployment = Pending<'deployment'>;

/** Inches between the places that are listed. */
const SPACING = 6;

/** Where units and places would make more actions than this, the places are shared out among the units. */
const MOST_LISTED = 10_000;

/** The next unit of each type, in each group that a side may place now. */
function nextUnits(survey: Survey, player: Player, command: string | null): Troops[] {
  return survey.state.officers
    .filter(
      (one) => one.player === player && one.arrival === null && (command ?? one.id) === one.id,
    )
    .flatMap(({ id }) =>
      waitingIn(survey, id).filter(
        (troops, index, group) => group.findIndex(({ type }) => type === troops.type) === index,
      ),
    );
}

function troopsFor(survey: Survey, { player, command }: Deployment, id: string): Troops | Refusal {
  const troops = survey.state.offTable.find(
    (one) => one.id === id && one.player === player && one.fate === 'reserve',
  );
  if (!troops || survey.officer(troops.command).arrival) {
    return refuse('unknown-unit', '§2.0', { unit: id });
  }
  return command === null || command === troops.command
    ? troops
    : refuse('other-group', '§11.63', { unit: id, command });
}

/** §5.14 The batteries of a grand battery that a further one must touch. */
const fellowsOf = (survey: Survey, { command }: Troops): Unit[] =>
  survey.officer(command).grandBattery ? survey.group(command) : [];

function checkPlace(survey: Survey, unit: Unit): Refusal | null {
  const { sides, deploymentSquare: side } = survey.rules;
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
  if ((side > 0 && survey.bodies.some(isNear)) || enemiesTouching(survey, unit).length > 0) {
    return refuse('near-enemy', '§11.63', { unit: unit.id });
  }
  const fellows = fellowsOf(survey, unit);
  const isApart = fellows.length > 0 && !fellows.some((fellow) => touches(box, boxOf(fellow)));
  return isApart ? refuse('battery-apart', '§5.14', { unit: unit.id }) : null;
}

/** Stands the officers who have no place yet behind their troops. */
function postOfficers(umpire: Umpire, isDue: (id: string) => boolean): void {
  const survey = umpire.survey();
  for (const officer of survey.state.officers.filter(({ id, at }) => at === null && isDue(id))) {
    const { table, sides } = survey.rules;
    const home = officer.isCommander ? middleOfEdge(table, sides[officer.player].edge) : null;
    const station = stationOf(survey, officer) ?? home;
    if (station) moveOfficer(umpire, officer.id, station);
  }
}

/** §11.63 The sides take turns, a whole group at a time. */
function carryOn(umpire: Umpire, frame: Draft<Deployment>, command: string): void {
  const survey = umpire.survey();
  frame.command = command;
  if (nextUnits(survey, frame.player, command).length > 0) return;
  postOfficers(umpire, (id) => id === command);
  const next = sidesFrom(opponentOf(frame.player)).find(
    (side) => nextUnits(survey, side, null).length > 0,
  );
  Object.assign(frame, { player: next ?? frame.player, command: null });
}

function place(
  umpire: Umpire,
  _action: unknown,
  unit: Unit,
  _survey: Survey,
  frame: Draft<Deployment>,
): void {
  bringOn(umpire, unit);
  if (unit.town !== null) umpire.emit?.({ type: 'town-entered', unit: unit.id, town: unit.town });
  carryOn(umpire, frame, unit.command);
}

/** §10.0 Places for the front of a gunboat that put its centre in midstream. */
function moorings(survey: Survey, troops: Troops, facing: number): Point[] {
  const { depth } = sizeIn(survey, troops, usualFormation(survey, troops));
  const step = survey.scaled(SPACING) / 2;
  return survey.ground.rivers
    .flatMap(({ strips }) => strips)
    .flatMap((strip) =>
      Array.from({ length: Math.ceil((2 * strip.halfDepth) / step) }, (_, index) =>
        along(pointOf(strip, index * step - strip.halfDepth, 0), directionOf(facing), depth / 2),
      ),
    );
}

function openSlots(survey: Survey, troops: Troops, facing: number): Point[] {
  const { zones, edge } = survey.rules.sides[troops.player];
  return survey.has(troops, 'gunboat')
    ? moorings(survey, troops, facing).filter((slot) => isInZones(zones, slot))
    : zones.flatMap((zone) => slotsIn(zone, edge, survey.scaled(SPACING)));
}

function slotsFor(survey: Survey, troops: Troops, heading: number): Point[] {
  const fellows = fellowsOf(survey, troops);
  const slots =
    fellows.length === 0
      ? openSlots(survey, troops, heading)
      : fellows.flatMap(({ at, facing, width }) =>
          [-90, 90].map((side) => along(at, directionOf(turned(facing, side)), width)),
        );
  return [...new Map(slots.map((slot) => [`${slot.x} ${slot.y}`, slot])).values()];
}

/** §10.0 The places that go on with a square, from a unit of the same type that was placed before. */
function sidesFor(survey: Survey, troops: Troops): Pick<Unit, 'at' | 'facing'>[] {
  if (!survey.rules.sides[troops.player].imperial) return [];
  return survey
    .unitsOf(troops.player)
    .filter((unit) => unit.type === troops.type && mayJoin(survey, unit))
    .map((unit) => nextSide(unit, sizeIn(survey, troops, usualFormation(survey, troops))));
}

const deploy = planned<'deploy', 'deployment', Unit>({
  candidates(survey, player, { command }) {
    const facing = turned(BEARINGS[survey.rules.sides[player].edge], 180);
    const units = nextUnits(survey, player, command);
    const usual = memoized((first: Troops) => slotsFor(survey, first, facing));
    const isUsual = (troops: Troops) =>
      !survey.has(troops, 'gunboat') && fellowsOf(survey, troops).length === 0;
    const first = units.find(isUsual);
    return units.map((troops, place) => {
      const all = first && isUsual(troops) ? usual(first) : slotsFor(survey, troops, facing);
      const every = Math.min(
        Math.ceil((all.length * units.length) / MOST_LISTED),
        units.length,
        all.length,
      );
      const slots = all
        .filter((_, index) => index % every === place % every)
        .map((at) => ({ at, facing }));
      const sides = sidesFor(survey, troops).filter((side) => side.facing !== facing);
      return menu([...slots, ...sides], (stand) => ({
        type: 'deploy',
        player,
        unit: troops.id,
        ...stand,
      }));
    });
  },
  plan(survey, action, frame) {
    const troops = troopsFor(survey, frame, action.unit);
    const unit = isRefusal(troops) ? troops : placedUnit(survey, troops, action);
    return isRefusal(unit) ? unit : (checkPlace(survey, unit) ?? unit);
  },
  carryOut: place,
});

const deployInTown = planned<'enter-town', 'deployment', Unit>({
  candidates: (survey, player, { command }) =>
    nextUnits(survey, player, command).map(({ id: unit }) =>
      menu(survey.ground.towns, ({ id }) => ({ type: 'enter-town', player, unit, town: id })),
    ),
  plan(survey, action, frame) {
    const troops = troopsFor(survey, frame, action.unit);
    const town = townNamed(survey.ground, action.town);
    if (isRefusal(troops)) return troops;
    if (!town) return refuse('unknown-town', '§4.23', { town: action.town });
    const unit = {
      ...unitOf(troops, town.stance, garrisonFormation(survey, troops)),
      town: town.id,
    };
    return checkGarrison(survey, unit, town) ?? checkPlace(survey, unit) ?? unit;
  },
  carryOut: place,
});

const placeOfficer: Order<'move-officer', 'deployment'> = {
  candidates: () => [],
  check(survey, { player, officer: id, to }, { placed }) {
    const officer = survey.findOfficer(id);
    if (officer?.player !== player || officer.arrival) {
      return refuse('unknown-officer', '§2.0', { officer: id });
    }
    if (placed?.includes(id)) return refuse('already-placed', '§2.0', { officer: id });
    if (!to || !isInZones(survey.rules.sides[player].zones, to)) {
      return refuse('outside-zone', '§11.62', { piece: id });
    }
    return checkOfficerPlace(survey, officer, to);
  },
  effect(umpire, { officer, to }, _survey, frame) {
    frame.placed = [...(frame.placed ?? []), officer];
    moveOfficer(umpire, officer, required(to));
  },
};

const hasRoom = (survey: Survey, player: Player, frame: Deployment): boolean =>
  hasLegal<FieldOfBattle, Survey, Deployment>(
    { deploy, 'enter-town': deployInTown },
    survey,
    player,
    frame,
  );

/** What finds no room waits at the middle of its own edge, and comes on when its group moves. */
const holdBack: Order<'pass', 'deployment'> = {
  candidates: (_survey, player) => only({ type: 'pass', player }),
  check: (survey, { player }, frame) =>
    hasRoom(survey, player, frame) ? refuse('units-to-deploy', '§2.0') : null,
  effect(umpire, { player }, survey, frame) {
    const { command } = required(nextUnits(survey, player, frame.command)[0]);
    const at = middleOfEdge(survey.rules.table, survey.rules.sides[player].edge);
    const officer = officerIn(umpire.game, command);
    officer.arrival = { by: 'move-cards', progress: 0, needs: 0, at, arrived: true };
    officer.at ??= stationOf(survey, officer) ?? at;
    umpire.emit?.({ type: 'arrived', command, at });
    carryOn(umpire, frame, command);
  },
};

export const deployment: Procedure<'deployment'> = {
  toAct: (survey, { player, command }) =>
    nextUnits(survey, player, command).length > 0 ? [player] : [],
  orders: { deploy, 'enter-town': deployInTown, 'move-officer': placeOfficer, pass: holdBack },
  resolve(umpire, frame) {
    const survey = umpire.survey();
    const next = PLAYERS.find((side) => nextUnits(survey, side, null).length > 0);
    if (next) return void Object.assign(frame, { player: next, command: null });
    umpire.game.stack.pop();
    postOfficers(umpire, () => true);
    makeWay(umpire);
  },
};
