import { best, total } from '../../bots/scoring.js';
import { required } from '../../core/errors.js';
import type { Random } from '../../core/random.js';
import { MOST_AGAINST_A_FORT_SECTOR } from '../arithmetic/allocation.js';
import { openingsOf } from '../game/allocation.js';
import type { Arm, Player } from '../model/names.js';
import type { Picks } from '../model/play.js';
import type { Assault } from './assault.js';
import { expectedEnemy, isBarred } from './expectation.js';

type Pick = Picks[number];

/** A side's turn to pick. It may not stop while a unit `isDue`. */
export interface Picking<Choice extends Pick> {
  readonly player: Player;
  readonly picks: Picks;
  readonly choices: readonly Choice[];
  readonly isDue: boolean;
}

/** What some more picks, all from one sector or none to another, would do for the odds against the enemy that is expected. */
function gainsOf(assault: Assault, { player, picks }: Picking<Pick>, hunch: number) {
  const own = assault.deploymentOf(player, picks);
  const cases = expectedEnemy(assault, player, hunch).map((enemy) => {
    const rounds = assault.roundsOf(player, own, enemy);
    const aftermath = assault.aftermathOf(player, rounds, own.reserve, enemy.reserve);
    return { enemy, rounds, before: assault.worthOf(player, aftermath) };
  });
  return (more: Picks, from: number | null, to: number): number => {
    const { forces, reserve } = assault.deploymentOf(player, [...picks, ...more]);
    return total(cases, ({ enemy, rounds, before }) => {
      const after = rounds.map((round, index) => {
        const sector = index + 1;
        if (sector !== from && sector !== to) return round;
        return assault.roundIn(
          sector,
          player,
          required(forces[index]),
          required(enemy.forces[index]),
        );
      });
      const aftermath = assault.aftermathOf(player, after, reserve, enemy.reserve);
      return enemy.chance * (assault.worthOf(player, aftermath) - before);
    });
  };
}

/** The picks that would take units of one arm the same way, the strongest first. */
interface Column<Choice extends Pick> {
  readonly from: number | null;
  readonly to: number;
  readonly arm: Arm;
  readonly choices: Choice[];
}

function columnsOf<Choice extends Pick>(assault: Assault, picking: Picking<Choice>) {
  const columns: Column<Choice>[] = [];
  for (const { unit } of assault.members[picking.player]) {
    const { id, sector: from, arm } = unit;
    for (const choice of picking.choices) {
      if (choice.unit !== id) continue;
      const to = choice.sector;
      const column = columns.find((one) => one.from === from && one.to === to && one.arm === arm);
      if (column) column.choices.push(choice);
      else columns.push({ from, to, arm, choices: [choice] });
    }
  }
  return columns;
}

/** Nobody weighs sending more units than this together. */
const LONGEST_COLUMN = 4;

/**
 * The pick that does most for the odds against the enemy that a side expects, if any does good or one is
 * due. A unit that would achieve nothing alone may lead a column. Both sides choose in secret, so chance
 * shades what a side expects, and picks among equals.
 */
export function bestPick<Choice extends Pick>(
  assault: Assault,
  picking: Picking<Choice>,
  random: Random,
): Choice | undefined {
  const { player, isDue } = picking;
  const { weights, lookups, zone, holder } = assault;
  const hunch = weights.doubt * (random.fraction() - 0.5);
  const gainOf = gainsOf(assault, picking, hunch);
  const isFort = lookups.site(zone).shape === 'fort';
  const longest = isDue ? 1 : isFort ? MOST_AGAINST_A_FORT_SECTOR : LONGEST_COLUMN;
  const worthOf = ({ from, to, choices }: Column<Choice>) => {
    if (from !== null && player === holder && isBarred(assault, to)) return -1;
    let gain = -Infinity;
    for (let length = Math.min(longest, choices.length); length > 0; length--) {
      gain = Math.max(gain, gainOf(choices.slice(0, length), from, to));
    }
    return gain * (1 + weights.whim * (random.fraction() - 0.5));
  };
  const columns = random.shuffled(columnsOf(assault, picking));
  return best(columns, worthOf, isDue ? -Infinity : 0)?.choices[0];
}

/** A side's whole allocation, as the heuristic would make it. */
export function likelyPicks(assault: Assault, player: Player, random: Random): Picks {
  const picks: Picks[number][] = [];
  for (;;) {
    const openings = openingsOf(assault.lookups, assault.zone, player, picks);
    const choices = openings.flatMap(({ unit, sectors }) =>
      sectors.map((sector) => ({ unit, sector })),
    );
    if (choices.length === 0) return picks;
    const isDue = openings[0]?.isDue ?? false;
    const pick = bestPick(assault, { player, picks, choices, isDue }, random);
    if (!pick) return picks;
    picks.push(pick);
  }
}
