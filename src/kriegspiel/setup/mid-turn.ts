import type { Draft } from 'immer';
import { matchName } from '../../core/codec/names.js';
import { refuseOption } from '../../core/option-errors.js';
import { battleOf, checkAttack, declare } from '../combat/declaration.js';
import { unitsInContact } from '../combat/engagement.js';
import type { GameDraft, LookUp } from '../model/game.js';
import { opponentOf, type Player } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { dugInInfantry, fortifiedPosition } from '../optional/fortifications.js';
import { isInForce } from '../optional/hooks.js';
import { limitedInvasion, limitInvader } from '../optional/invasions.js';
import { limitedParatroopers, limitParatrooper } from '../optional/paratroopers.js';
import { restAndRecuperation } from '../optional/rest-and-recuperation.js';
import { strategicMovement } from '../optional/strategic-movement.js';
import { idsOf } from '../units.js';
import { isInZone } from '../zones.js';
import {
  dealAirMarkers,
  endEnemyHalf,
  endMovement,
  openBattles,
  openMovement,
  refereeOf,
} from './catching-up.js';
import type { Piece, Position } from './options.js';

/* What has happened already in the attacker's half of a position's turn. */

function unitsNamed(game: GameDraft, player: Player, names: readonly string[] = [], path: string) {
  const own = game.units.filter((unit) => unit.player === player);
  const ids = idsOf(own);
  return names.map((name) => {
    const id = matchName(name, ids);
    return (
      own.find((unit) => unit.id === id) ??
      refuseOption(`/position/${path}`, `${player} has no unit "${name}" on the map.`)
    );
  });
}

/** What the position says of each unit on the map, by the unit's id. */
type Pieces = ReadonlyMap<string, Piece | undefined>;

function piecesOf(game: GameDraft, { units }: Position): Pieces {
  const placed = units.filter(({ at }) => at);
  return new Map(game.units.map(({ id }, index) => [id, placed[index]]));
}

/** §9.1 Declares the battle, as the action `attack` would. */
function joinBattle(
  game: GameDraft,
  lookUp: LookUp,
  declared: NonNullable<Position['battle']>,
): void {
  const { toMove: player, rules } = game;
  const attackers = unitsNamed(game, player, declared.attackers, 'battle/attackers');
  const action = { ...declared, type: 'attack', player, attackers: idsOf(attackers) } as const;
  const lookups = lookUp(game);
  const refusal = checkAttack(lookups, action);
  if (refusal) refuseOption('/position/battle', refusal.message);
  if (rules.optionalRules['solitaire-combat'] && rules.optionalRules['prisoners-of-war']) {
    refuseOption(
      '/position/battle',
      'it would begin with the roll of §28, so declare it with "attack".',
    );
  }
  declare(refereeOf(game, lookUp), battleOf(lookups, action));
}

/** §8.1.5, §8.1.6 A unit that has just come down may march on, unless it is at sea or by the enemy. */
function markLandings(
  game: GameDraft,
  lookUp: LookUp,
  dropped: readonly Draft<Unit>[],
  pieces: Pieces,
): void {
  const lookups = lookUp(game);
  const isClear = (unit: Unit, purpose: 'move' | 'drop') =>
    !isInZone(lookups, unit, lookups.cell(unit.at), purpose);
  const isFree = (unit: Unit) => isClear(unit, 'move');
  for (const unit of game.units.filter(({ id, beach }) => beach && !pieces.get(id)?.activity)) {
    if (game.phase === 'movement' && unit.at === unit.beach && isFree(unit)) {
      unit.activity = 'landed';
    }
    if (isInForce(game, limitedInvasion)) limitInvader(unit);
  }
  for (const unit of dropped) {
    const isLimited = isInForce(game, limitedParatroopers);
    const mayDrop = game.rules.figures.paratroopers.includes(unit.type) && !unit.fortified;
    if (!mayDrop || unit.beach || !(isLimited || isClear(unit, 'drop'))) {
      refuseOption('/position/dropped', `"${unit.id}" cannot have been dropped in ${unit.at}.`);
    }
    unit.activity = isFree(unit) ? 'landed' : 'moved';
    if (isLimited) limitParatrooper(unit);
  }
}

/** Marks what the attacker's units have done, and says whether any has done anything. */
function markUnits(game: GameDraft, lookUp: LookUp, position: Position, pieces: Pieces): boolean {
  const named = (list: 'moved' | 'dropped' | 'halted' | 'spent') =>
    unitsNamed(game, game.toMove, position[list], list);
  const [dropped, halted] = [named('dropped'), named('halted')];
  if (game.phase === 'preparation' && dropped.length + halted.length > 0) {
    refuseOption('/position/phase', 'no unit is dropped or halted before the movement phase.');
  }
  markLandings(game, lookUp, dropped, pieces);
  for (const unit of halted) unit.curb = 'halted';
  for (const unit of [...named('moved'), ...halted]) unit.activity = 'moved';
  for (const unit of named('spent')) unit.activity = 'spent';
  // A unit that is listed as spent may have rested in the preparation phase.
  return game.units.some(
    ({ id, activity }) =>
      activity !== 'ready' && (activity !== 'spent' || pieces.get(id)?.activity === 'spent'),
  );
}

/** §20.2 Says whether a logistic unit has moved. */
function checkLogistics({ logistics, toMove, phase }: GameDraft): boolean {
  for (const [index, { player, hasMoved, isUsed, isConverted }] of logistics.entries()) {
    const isEarly = isUsed ? phase !== 'combat' : phase === 'preparation';
    if ((hasMoved || isUsed || isConverted) && (player !== toMove || isEarly)) {
      refuseOption(`/position/logistics/${index}`, 'it cannot have done that by this phase.');
    }
  }
  return logistics.some(({ hasMoved, isConverted }) => hasMoved || isConverted);
}

/** The rules under which a unit can be spent before any battle. */
const TIRING_RULES = [strategicMovement, restAndRecuperation, fortifiedPosition, dugInInfantry];

/** Whether the marks of the units and the logistic units show that the battles have begun. */
function showBattles(game: GameDraft, lookUp: LookUp, pieces: Pieces): boolean {
  const lookups = lookUp(game);
  if (game.logistics.some(({ isUsed }) => isUsed)) return true;
  const mayTire = TIRING_RULES.some((rule) => isInForce(game, rule));
  // Those rules keep a unit out of the enemy's zone, wherever a house rule lets that hold.
  const isPinned = (unit: Unit) =>
    (['move', 'fortify', 'recover'] as const).every((purpose) =>
      isInZone(lookups, unit, lookups.cell(unit.at), purpose),
    );
  return game.units.some((unit) => {
    const { engaged, activity } = pieces.get(unit.id) ?? {};
    const hasFought = activity === 'spent' && (!mayTire || isPinned(unit));
    return engaged === true || hasFought;
  });
}

/** §9.1 A view has the units of the battle in hand as no longer engaged. */
function isInBattle({ toMove }: GameDraft, { battle }: Position, unit: Unit): boolean {
  if (!battle) return false;
  return unit.player === toMove
    ? battle.attackers.includes(unit.id)
    : battle.targets.includes(unit.at);
}

function resumeCombat(game: GameDraft, lookUp: LookUp, position: Position, pieces: Pieces): void {
  const fought = [
    ...unitsNamed(game, game.toMove, position.spent, 'spent'),
    ...unitsNamed(game, opponentOf(game.toMove), position.defended, 'defended'),
  ].map(({ id }) => id);
  const isMarked = showBattles(game, lookUp, pieces);
  const haveBegun = isMarked || fought.length > 0;
  const isUnderWay = haveBegun || position.battle !== undefined;
  if (!haveBegun) endMovement(game, lookUp);
  dealAirMarkers(game, lookUp, position.stocks?.[game.toMove]?.airMarkers, isUnderWay);
  if (!isUnderWay) return;

  if (!haveBegun) openBattles(game, lookUp);
  const inContact = unitsInContact(lookUp(game));
  for (const unit of game.units) {
    const isTold = isMarked && !isInBattle(game, position, unit);
    const owes = (isTold ? pieces.get(unit.id)?.engaged : undefined) ?? inContact.has(unit);
    unit.engaged = owes && !fought.includes(unit.id);
  }
  game.stack = [{ kind: 'combat' }];
  if (position.battle) joinBattle(game, lookUp, position.battle);
}

/** Takes a position, which is sound and plain data, on to the middle of its phase. */
export function resumeTurn(game: GameDraft, position: Position, lookUp: LookUp): void {
  const { phase } = game;
  const pieces = piecesOf(game, position);
  const isEngaged = position.units.some(({ engaged }) => engaged);
  if (phase !== 'combat' && (isEngaged || (position.battle ?? position.defended?.length))) {
    refuseOption('/position/phase', 'battles are fought in the combat phase.');
  }
  endEnemyHalf(game, lookUp);
  const haveMoved = [markUnits(game, lookUp, position, pieces), checkLogistics(game)].includes(
    true,
  );
  if (phase === 'movement' && haveMoved) {
    openMovement(game, lookUp);
    // §26.4 Who is in command was settled where the units began the phase.
    for (const unit of game.units) {
      unit.outOfCommand = pieces.get(unit.id)?.outOfCommand ?? unit.outOfCommand;
    }
  }
  if (phase === 'combat') resumeCombat(game, lookUp, position, pieces);
}
