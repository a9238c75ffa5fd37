import { inWords } from '../core/english.js';
import { refusal } from '../core/errors.js';
import type { Player, Terrain, UnitType } from './model/names.js';

/* Every way in which the rules of Battle say no. */

/** A unit as a message names it. */
interface Named {
  readonly unit: string;
  readonly unitType: UnitType;
  readonly at: string;
}

const the = ({ unitType, at }: Named): string => `The ${inWords(unitType)} in ${at}`;

const about =
  <const Code extends string>(code: Code, rule: string, predicate: string) =>
  (who: Named) =>
    refusal(code, rule, `${the(who)} ${predicate}.`, { ...who });

const aboutHex =
  <const Code extends string>(code: Code, rule: string, say: (hex: string) => string) =>
  (who: Named, hex: string) =>
    refusal(code, rule, `${the(who)} ${say(hex)}.`, { ...who, hex });

export const unknownUnit = (player: Player, unit: string) =>
  refusal('unknown-unit', '§3', `There is no ${player} unit "${unit}" on the board.`, {
    player,
    unit,
  });

export const faceDown = (at: string) =>
  refusal('face-down', '§4.4', `That move depends on the face-down unit in ${at}.`, { at });

export const offBoard = (hex: string) =>
  refusal('off-board', '§5', `The board has no hex ${hex}.`, { hex });

export const prohibitedTerrain = (
  rule: string,
  unitType: UnitType,
  hex: string,
  terrain: Terrain,
) =>
  refusal(
    'prohibited-terrain',
    rule,
    `No ${inWords(unitType)} unit may enter the ${terrain} in ${hex}.`,
    { unitType, hex, terrain },
  );

export const occupied = (rule: string, hex: string) =>
  refusal('occupied', rule, `There is a unit in ${hex} already.`, { hex });

// Set-up

export const notOnCard = (unitType: UnitType) =>
  refusal('not-on-card', '§4.2', `This period has no ${inWords(unitType)} units.`, { unitType });

export const cannotAfford = (unitType: UnitType, cost: number, pointsLeft: number) =>
  refusal(
    'cannot-afford',
    '§4.2',
    `The ${inWords(unitType)} costs ${cost}, and only ${pointsLeft} points are left.`,
    { unitType, cost, pointsLeft },
  );

export const noCounterLeft = (unitType: UnitType) =>
  refusal('no-counter-left', '§4.2', `No counter is left for another ${inWords(unitType)} unit.`, {
    unitType,
  });

export const noRoomLeft = (rule: string) =>
  refusal(
    'no-room-left',
    rule,
    'That would leave no legal place for all that must still be set up.',
  );

export const notInReserve = (unitType: UnitType) =>
  refusal('not-in-reserve', '§4.4', `No ${inWords(unitType)} unit is waiting to be deployed.`, {
    unitType,
  });

export const beyondSetupLine = (rule: string, hex: string) =>
  refusal('beyond-setup-line', rule, `${hex} is not behind the faction's set-up line.`, { hex });

export const tileNotInHand = (tile: string) =>
  refusal('tile-not-in-hand', '§4.3', `No tile "${tile}" is waiting to be laid.`, { tile });

export const tilesFirst = () =>
  refusal(
    'tiles-first',
    '§4.3',
    'The tiles are laid first, then the headquarters, and the army later.',
  );

export const wrongShape = (tile: string, hexes: readonly string[]) =>
  refusal('wrong-shape', '§4.3', `The ${inWords(tile)} tile cannot cover ${hexes.join(', ')}.`, {
    tile,
    hexes,
  });

export const onEdge = (hex: string) =>
  refusal('on-edge', '§4.3', `No tile or headquarters may be in ${hex}, on the board's edge.`, {
    hex,
  });

export const byRiver = (hex: string) =>
  refusal('by-river', '§4.3', `No tile may cover ${hex}, which touches a river.`, { hex });

export const outsideOwnHalf = (hex: string) =>
  refusal('outside-own-half', '§4.3', `${hex} is not on the faction's own side of the board.`, {
    hex,
  });

export const tilesClash = (hex: string, other: string) =>
  refusal(
    'tiles-clash',
    '§4.3',
    `A tile in ${hex} would overlap another, or touch other terrain, in ${other}.`,
    { hex, other },
  );

export const notSymmetric = (hex: string, terrain: Terrain, opposite: string) =>
  refusal(
    'not-symmetric',
    '§4.3',
    `The halves must match, but ${hex} is ${terrain} and ${opposite} is not.`,
    { hex, terrain, opposite },
  );

// Movement

export const immobile = about('immobile', '§2.2', 'cannot move');
export const alreadyMoved = about('already-moved', '§5', 'has moved this turn');
export const alreadyThere = about(
  'already-there',
  '§5',
  'needs a path to come back to its own hex',
);
export const mustMakeRoom = about('must-make-room', '§5.1', 'shares its hex, and must move first');
export const cannotMakeRoom = about('cannot-make-room', '§5.1', 'is unable to leave and make room');
export const noRoute = aboutHex('no-route', '§5', (hex) => `has no open way to ${hex}`);
export const riverInTheWay = aboutHex('river', '§5.2', (hex) => `is kept from ${hex} by the river`);

export const tooFar = (who: Named, hex: string, length: number, allowance: number) =>
  refusal(
    'too-far',
    '§5',
    `${the(who)} moves at most ${allowance}, and the way to ${hex} takes ${length}.`,
    { ...who, hex, length, allowance },
  );

export const enemyInHex = (hex: string) =>
  refusal('enemy-occupied', '§5', `An enemy unit holds ${hex}.`, { hex });

export const brokenPath = (from: string, hex: string) =>
  refusal('broken-path', '§5', `The path does not lead from ${from} to ${hex}.`, { from, hex });

export const timeIsUp = () => refusal('time-is-up', '§4.4', 'The time for moves has run out.');

// Combat and advances

export const noStrength = about('no-strength', '§2.2', 'cannot attack');
export const namedTwice = about('named-twice', '§6', 'is named twice');
export const alreadyAttacked = about(
  'already-attacked',
  '§6',
  'has attacked this turn, or given up its attack to move',
);
export const alreadyDefended = about('already-defended', '§6', 'has been attacked this turn');
export const notAdjacent = aboutHex('not-adjacent', '§6', (hex) => `is not next to ${hex}`);
export const acrossRiver = aboutHex(
  'across-river',
  '§6',
  (hex) => `cannot attack ${hex} across the river`,
);
export const didNotAttack = aboutHex(
  'did-not-attack',
  '§7',
  (hex) => `has no victory in ${hex} to follow up`,
);

export const noEnemy = (hex: string) =>
  refusal('no-enemy', '§6', `There is no enemy unit in ${hex}.`, { hex });

export const nobodyCouldAdvance = (hex: string) =>
  refusal('nobody-could-advance', '§7', `None of the attackers could advance into ${hex}.`, {
    hex,
  });

export const mustAdvance = (hex: string) =>
  refusal('must-advance', '§7', `A unit must first advance into ${hex}.`, { hex });

export const stalemateStands = () =>
  refusal('stalemate-stands', '§3.1', 'Stalemate has been called already.');

export const callOutOfTurn = () =>
  refusal('call-out-of-turn', '§3.1', "Stalemate is called in the faction's own half of a turn.");
