import { best, total } from '../../../bots/scoring.js';
import { indexBy } from '../../../core/groups.js';
import { boardOf, isSheltered } from '../board.js';
import type { Player } from '../model/names.js';
import type { Unit } from '../model/state.js';
import type { BorderRaidersRules as Rules } from '../model/tables.js';
import { appraiserOf, BODY, paceOf, survivors, valueOf } from './appraisal.js';

/** Two sides, each with its strongest men first, and what each has to lose. */
interface Encounter {
  readonly rules: Rules;
  readonly attackers: readonly Unit[];
  readonly defenders: readonly Unit[];
  readonly reserves: Readonly<Record<Player, number>>;
}

/** The share of their side's reserves that some men can expect to lose in a fight. */
function lossOf({ rules, reserves }: Encounter, men: readonly Unit[], foes: readonly Unit[]) {
  const [first] = men;
  if (!first || foes.length === 0) return 0;
  const toll = appraiserOf(rules).toll(foes, men);
  return (toll.value + BODY * toll.men) / reserves[first.player];
}

const gainOf = (encounter: Encounter, men: readonly Unit[], foes: readonly Unit[]): number =>
  lossOf(encounter, foes, men) - lossOf(encounter, men, foes);

/** What the attackers' next move could gain by fights, and what they would keep of it after the counter-attacks. */
export function attacksIn(encounter: Encounter): { gain: number; kept: number } {
  const { rules, attackers, defenders } = encounter;
  const { canReach } = appraiserOf(rules);
  const bandFor = (cell: number, men: readonly Unit[]): Unit[] =>
    men.filter((man) => canReach(man, cell)).slice(0, rules.figures.stackLimit);
  const stackIn = indexBy(defenders, ({ at }) => at);
  const open = new Set(defenders.map(({ at }) => at));
  let [idle, gain, kept] = [attackers, 0, 0];

  // The best attack is made first, and each man fights once.
  for (;;) {
    const cell = best(open, (at) => gainOf(encounter, bandFor(at, idle), stackIn(at)), 0);
    if (cell === undefined) return { gain, kept };
    const [band, foes] = [bandFor(cell, idle), stackIn(cell)];
    const others = defenders.filter(({ at }) => at !== cell);
    const won = gainOf(encounter, band, foes);
    const avenged = gainOf(encounter, bandFor(cell, others), survivors(rules, band, foes));
    gain += won;
    kept += Math.max(0, won - Math.max(0, avenged));
    idle = idle.filter((man) => !band.includes(man));
    open.delete(cell);
  }
}

/** The share of the defenders' reserves at which the attackers' archers could shoot after one move. */
export function marksIn({ rules, attackers, defenders, reserves }: Encounter): number {
  const { grid, terrainAt } = boardOf(rules);
  return total(attackers, (man) => {
    if (man.type !== 'archers') return 0;
    const mark = defenders.find(
      ({ at }) =>
        grid.distance(man.at, at) <= paceOf(rules, man) + 1 && !isSheltered(terrainAt(at)),
    );
    return mark ? (valueOf(rules, mark) + BODY) / reserves[mark.player] : 0;
  });
}
