import { houseHooksIn } from '../../core/house/hooks.js';
import { firstRefusal } from '../../core/optional-rules.js';
import type { Lookups } from '../model/game.js';
import type { KriegspielHooks } from '../model/house-hooks.js';
import { opponentOf, PLAYERS, type Player } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import type { KriegspielState } from '../model/state.js';
import { lookupsOf } from '../optional/catalogue.js';
import { closeCf, hasStepToSpare, isFort, poolOf, totalCf } from '../units.js';
import type { Member } from './bands.js';
import type table from './weights.json';

/** The heuristic's weights. `fit/games/kriegspiel.ts` says what each means. Worths are in combat factors. */
export type Weights = Readonly<typeof table.heuristic>;

/** A unit on the map that fights. */
export interface Piece extends Member {
  readonly unit: Unit;
  readonly cell: number;
}

/** A position, as one faction sizes it up. */
export interface Outlook {
  readonly lookups: Lookups;
  readonly weights: Weights;
  readonly player: Player;
  readonly own: readonly Piece[];
  readonly enemies: readonly Piece[];
  /** From -1 to 1: how much more loss it can bear than the enemy. */
  readonly lead: number;
  /** How much smaller its units are than the enemy's, as a share. Small ones pay losses cheaply. */
  readonly fodder: number;
  /** 1 at the start. It grows, so that neither side waits for ever for the other to come on. */
  readonly haste: number;
}

/** Haste has doubled after this share of the turns, or of so many in a longer game. */
const PATIENCE = { share: 0.4, turns: 20 };

export function pieceOf(lookups: Lookups, unit: Unit): Piece {
  const { rules } = lookups;
  const cell = lookups.cell(unit.at);
  return { unit, cell, cf: closeCf(rules, unit), hasStep: hasStepToSpare(rules, unit) };
}

/** §18.1 A fortified position is no piece, since it does not fight. */
export const piecesOf = (lookups: Lookups, units: readonly Unit[]): Piece[] =>
  units.filter((unit) => !isFort(lookups.rules, unit)).map((unit) => pieceOf(lookups, unit));

/** §7.1 The factors that have yet to come in. */
export const reserveOf = (lookups: Lookups, player: Player): number =>
  lookups.once(player === 'red' ? 'red reserve' : 'blue reserve', () =>
    totalCf(poolOf(lookups, player, 'reserve')),
  );

/** §3 How many factors a faction can lose before it is defeated, with some for what is yet to come. */
function staminaOf(lookups: Lookups, player: Player, army: readonly Unit[]): number {
  const spare = totalCf(army) - lookups.rules.figures.defeatBelow[player];
  return 4 + Math.max(0, spare) + reserveOf(lookups, player) / 2;
}

/** The mean factor of an army's units. */
const sizeOf = (army: readonly Unit[]): number => totalCf(army) / Math.max(1, army.length);

/** §12 The faction that would win if the time were up now. */
function leaderOf(lookups: Lookups): Player | undefined {
  if (lookups.hooks.verdict.length === 0) return undefined;
  const atTheEnd = lookups.supposing({ turn: lookups.rules.turnLimit });
  const result = firstRefusal(lookups.hooks.verdict, (verdict) => verdict(atTheEnd));
  return PLAYERS.find((player) => result?.winners.includes(player));
}

/**
 * A faction hurries as the game goes on, the more so if it is ahead, and while the enemy has the larger
 * reserve. §12 One that would win if the time were up does not, and its enemy does all the more.
 */
function hasteOf(lookups: Lookups, weights: Weights, player: Player, lead: number): number {
  const patient = leaderOf(lookups);
  if (patient === player) return 1;
  const turns = PATIENCE.share * Math.min(PATIENCE.turns, lookups.rules.turnLimit);
  const late = ((lookups.state.turn - 1) / turns) * (1 + 3 * Math.max(0, lead));
  const [ours, theirs] = [reserveOf(lookups, player), reserveOf(lookups, opponentOf(player))];
  const early = (weights.hurry * Math.max(0, theirs - ours)) / Math.max(1, theirs);
  return (1 + late + early) * (patient ? 2 : 1);
}

export function outlookOf(lookups: Lookups, weights: Weights, player: Player): Outlook {
  const enemy = opponentOf(player);
  const [own, enemies] = [lookups.unitsOf(player), lookups.unitsOf(enemy)];
  const [ours, theirs] = [staminaOf(lookups, player, own), staminaOf(lookups, enemy, enemies)];
  const lead = (ours - theirs) / (ours + theirs);
  const [small, large] = [sizeOf(own), sizeOf(enemies)];
  return {
    lookups,
    weights,
    player,
    own: piecesOf(lookups, own),
    enemies: piecesOf(lookups, enemies),
    lead,
    fodder: (large - small) / Math.max(1, small, large),
    haste: hasteOf(lookups, weights, player, lead),
  };
}

/** The outlook in a state, under any house rules that `ruleset` has. */
export function outlookIn(
  state: KriegspielState,
  ruleset: object | undefined,
  weights: Weights,
  player = state.toMove,
): Outlook {
  const house = ruleset && houseHooksIn<KriegspielHooks>(ruleset, state);
  return outlookOf(lookupsOf(state, house), weights, player);
}
