import { codesIn } from '../../core/combat/result-tables.js';
import { proceed, routine } from '../agenda.js';
import type { Frame } from '../model/frames.js';
import type { Lookups, Referee } from '../model/game.js';
import { opponentOf, type Defence, type Offence, type Player } from '../model/names.js';
import type { Battle } from '../model/pieces.js';
import type { CombatRules } from '../model/tables.js';
import { remove, totalCloseCf } from '../units.js';
import { lossesOf } from './losses.js';
import { battleIn } from './strength.js';

/** What a result does to one side. */
export interface Fate {
  isEliminated: boolean;
  factors: number;
  steps: number;
  retreat: number;
  advance: number;
}

export interface Fates {
  readonly attacker: Fate;
  readonly defender: Fate;
}

const unharmed = (): Fate => ({
  isEliminated: false,
  factors: 0,
  steps: 0,
  retreat: 0,
  advance: 0,
});

/** §23.2 The side with fewer factors is eliminated, and the other matches its loss. */
function exchange({ attacker, defender }: Fates, attack: number, defence: number): void {
  attacker.isEliminated ||= attack <= defence;
  defender.isEliminated ||= defence <= attack;
  attacker.factors += defence;
  defender.factors += attack;
}

/** §9.3, §23.2 Reads a cell of the table. `attack` and `defence` are each side's own, plain factors. */
export function fatesOf(result: string, attack: number, defence: number): Fates {
  const fates = { attacker: unharmed(), defender: unharmed() };
  for (const code of codesIn(result)) {
    const fate = code.startsWith('A') ? fates.attacker : fates.defender;
    const kind = code.charAt(1);
    if (code === 'EX') exchange(fates, attack, defence);
    else if (kind === 'E') fate.isEliminated = true;
    else if (kind === 'S') fate.steps++;
    else if (kind === 'R') fate.retreat = Number(code.slice(2));
    else if (kind === 'A') fate.advance = Number(code.slice(2));
    else fate.factors += Number(code.slice(1));
  }
  return fates;
}

/** One side of a battle, with what the result does to it. */
export interface Side {
  readonly fate: Fate;
  readonly player: Player;
  readonly units: readonly string[];
}

/** A result, with the tactics that led to it. */
export interface Clash {
  readonly result: string;
  readonly offence: Offence;
  readonly defence: Defence;
}

/** §9.3, §9.4 The fates of a result, with the advance and the retreat that Table 4 leaves to the tactics. */
export function fatesAfter(
  { advance, retreat }: CombatRules,
  { result, offence, defence }: Clash,
  factors: readonly [attack: number, defence: number],
): Fates {
  const fates = fatesOf(result, ...factors);
  fates.attacker.advance ||= advance[offence] ?? 0;
  fates.defender.retreat ||= retreat[defence] ?? 0;
  return fates;
}

/** The attacker's side, and then the defender's. */
export function sidesOf(lookups: Lookups, battle: Battle, clash: Clash): [Side, Side] {
  const { attackers, defenders } = battle;
  const { rules, toMove } = lookups.state;
  const factorsOf = (ids: readonly string[]) => totalCloseCf(lookups, lookups.survivors(ids));
  const fates = fatesAfter(rules.combat, clash, [factorsOf(attackers), factorsOf(defenders)]);
  return [
    { fate: fates.attacker, player: toMove, units: attackers },
    { fate: fates.defender, player: opponentOf(toMove), units: defenders },
  ];
}

export function lossFrames({ player, units, fate: { factors, steps } }: Side): Frame<'losses'>[] {
  return [
    ...(factors > 0 ? [lossesOf(player, units, factors, 'factors', 'combat')] : []),
    ...(steps > 0 ? [lossesOf(player, units, steps, 'steps', 'combat')] : []),
  ];
}

/** §9.4 Losses come first, then retreats, which the enemy steers, and then advances. */
export function applyResult(referee: Referee, lookups: Lookups, clash: Clash): void {
  const sides = sidesOf(lookups, battleIn(lookups), clash);
  for (const { fate, units } of sides) {
    for (const id of fate.isEliminated ? units : []) remove(referee, id, 'combat');
  }
  const standing = sides.filter(({ fate }) => !fate.isEliminated);
  const retreats = standing.toReversed().filter(({ fate }) => fate.retreat > 0);
  const advances = standing.filter(({ fate }) => fate.advance > 0);
  proceed(
    referee,
    ...standing.flatMap(lossFrames),
    ...retreats.map(({ player, units, fate }): Frame => ({
      kind: 'order-retreat',
      player: opponentOf(player),
      units: [...units],
      distance: fate.retreat,
    })),
    routine('after-retreats'),
    ...advances.map(({ player, units, fate }): Frame => ({
      kind: 'advance',
      player,
      units: [...units],
      distance: fate.advance,
    })),
  );
}
