import { best, total } from '../../bots/scoring.js';
import { required } from '../../core/errors.js';
import type { Random } from '../../core/random.js';
import { opponentOf, type Player } from '../model/names.js';
import type { Picks } from '../model/play.js';
import type { Assault, Member } from './assault.js';
import { joined, NOBODY, type Force } from './clash.js';

type Pick = Picks[number];

/** What draws an assailant to a sector of the holder's with nobody in it, beside one that is manned. */
const EMPTY_SECTOR = 0.3;

/** How likely an enemy unit that moves is to go to each sector, beside the others. */
function appealsTo(assault: Assault, { unit }: Member, hunch: number): number[] {
  const { control, holder, members, weights } = assault;
  return control.map((owner, index) => {
    const sector = index + 1;
    if (sector === unit.sector) return 0;
    if (unit.player !== holder) {
      const isManned = members[holder].some((member) => member.unit.sector === sector);
      return isManned ? 1 : owner === holder ? EMPTY_SECTOR : 0;
    }
    if (unit.sector !== null && isBarred(assault, sector)) return 0;
    return owner === holder ? 1 : weights.raid * Math.max(0.05, 1 + 2 * hunch);
  });
}

/** Basic C: a unit of the holder's that makes for a sector is stopped by any assailant who comes out of it. */
const isBarred = ({ members, holder }: Assault, sector: number): boolean =>
  members[opponentOf(holder)].some(({ unit, isEngaged }) => unit.sector === sector && !isEngaged);

/** An assailant is apt to leave one unit as a picket in a sector that he has cleared, and to send the rest on. */
function chanceOfStaying({ members, holder, weights }: Assault, { unit }: Member, hunch: number) {
  const first = members[unit.player].find((member) => member.unit.sector === unit.sector);
  const assailant = first?.unit === unit ? weights.picketStays : weights.assailantStays;
  const habit = unit.player === holder ? weights.holderStays : assailant;
  return Math.max(0, Math.min(1, habit + hunch));
}

/** The enemy that a side expects in each sector. `hunch` shifts its idea of who stays, and who goes where. */
function expectedEnemy(assault: Assault, player: Player, hunch: number): Force[] {
  const { control, members } = assault;
  const forces = control.map(() => NOBODY);
  const add = (index: number, { troop }: Member, chance: number) => {
    if (chance > 0) forces[index] = joined(required(forces[index]), troop, chance);
  };
  for (const member of members[opponentOf(player)]) {
    const { sector, arm } = member.unit;
    const isFixed = member.isEngaged || (sector !== null && arm === 'artillery');
    const appeals = isFixed ? [] : appealsTo(assault, member, hunch);
    const sum = total(appeals, (appeal) => appeal);
    const stays = sector === null ? 0 : sum === 0 ? 1 : chanceOfStaying(assault, member, hunch);
    if (sector !== null) add(sector - 1, member, stays);
    if (sum > 0) appeals.forEach((appeal, to) => add(to, member, ((1 - stays) * appeal) / sum));
  }
  return forces;
}

/** A side's turn to pick. It may not stop while a unit `isDue`. */
export interface Picking<Choice extends Pick> {
  readonly player: Player;
  readonly picks: Picks;
  readonly choices: readonly Choice[];
  readonly isDue: boolean;
}

/** What each pick would do for the odds, against some enemy. */
function gainsOf(assault: Assault, { player, picks }: Picking<Pick>, enemy: readonly Force[]) {
  const own = assault.forcesOf(player, picks);
  const roundWith = (sector: number, force: Force | undefined) =>
    assault.roundIn(sector, player, required(force), required(enemy[sector - 1]));
  const rounds = own.map((force, index) => roundWith(index + 1, force));
  const before = assault.worthOf(player, rounds);
  return (pick: Pick): number => {
    const { unit, troop } = assault.member(player, pick.unit);
    const there = joined(required(own[pick.sector - 1]), troop);
    const after = rounds.with(pick.sector - 1, roundWith(pick.sector, there));
    if (unit.sector !== null) {
      if (player === assault.holder && isBarred(assault, pick.sector)) {
        return -assault.weights.prize;
      }
      const left = assault.forcesOf(player, [...picks, pick])[unit.sector - 1];
      after[unit.sector - 1] = roundWith(unit.sector, left);
    }
    return assault.worthOf(player, after) - before;
  };
}

/**
 * The pick that does most for the odds against the enemy that a side expects, if any does good or one is
 * due. Both sides choose in secret, so chance shades what it expects, and picks among equals.
 */
export function bestPick<Choice extends Pick>(
  assault: Assault,
  picking: Picking<Choice>,
  random: Random,
): Choice | undefined {
  const { player, choices, isDue } = picking;
  const { weights } = assault;
  const hunch = weights.doubt * (random.fraction() - 0.5);
  const gainOf = gainsOf(assault, picking, expectedEnemy(assault, player, hunch));
  const whimsical = (pick: Pick) => gainOf(pick) + weights.whim * (random.fraction() - 0.5);
  if (!isDue) return best(choices, whimsical, 0);
  const strongest = best(choices, ({ unit }) => assault.member(player, unit).troop.worth);
  return best(
    choices.filter(({ unit }) => unit === strongest?.unit),
    whimsical,
  );
}
