import { best, total } from '../../../bots/scoring.js';
import { cachedByIdentity } from '../../../core/cache.js';
import { oddsOf } from '../../../core/combat/odds.js';
import { required } from '../../../core/errors.js';
import { boardOf, DROVER } from '../board.js';
import { fightRoll, loserOf, scoreOf } from '../fighting/scores.js';
import { fightingValue, menIn } from '../men.js';
import type { Player } from '../model/names.js';
import type { BorderRaidersState as State, Unit } from '../model/state.js';
import type { BorderRaidersRules as Rules } from '../model/tables.js';
import { gaitOf } from '../movement/routes.js';
import { appraiserOf, bestKill, strongestFirst, valueOf } from './appraisal.js';

/** One way for a fight to end. The dead are given by their places in their stacks. */
interface Ending {
  probability: number;
  readonly loser: Player;
  readonly dead: Readonly<Record<Player, readonly number[]>>;
}

type Stacks = Readonly<Record<Player, readonly Unit[]>>;

/** Each total that some men can throw, and whom it kills. */
function throwsOf(rules: Rules, men: readonly Unit[], foes: readonly Unit[]) {
  return oddsOf(fightRoll(men)).map(({ result, probability }) => {
    const sum = result + fightingValue(rules, men);
    const killed = bestKill(rules, foes, scoreOf(rules, sum)).map((foe) => foes.indexOf(foe));
    return { sum, probability, killed };
  });
}

/** The endings of a fight, the likeliest first. */
function endingsOf(rules: Rules, attacker: Player, { karl, conrad }: Stacks): Ending[] {
  const endings = new Map<string, Ending>();
  const answers = throwsOf(rules, conrad, karl);
  for (const karls of throwsOf(rules, karl, conrad)) {
    for (const conrads of answers) {
      const loser = loserOf(attacker, { karl: karls.sum, conrad: conrads.sum });
      const dead = { karl: conrads.killed, conrad: karls.killed };
      const key = `${dead.karl.join()} ${loser} ${dead.conrad.join()}`;
      const ending = endings.get(key) ?? { probability: 0, loser, dead };
      ending.probability += karls.probability * conrads.probability;
      endings.set(key, ending);
    }
  }
  return [...endings.values()].sort((a, b) => b.probability - a.probability);
}

const knownEndings = cachedByIdentity<Rules, Map<string, Ending[]>>(() => new Map());

/** Roughly where the losers of a fight go: Conrad's to the nearest castle, and Karl's toward home. */
function refugeOf(rules: Rules, loser: Player, from: number): number {
  const board = boardOf(rules);
  if (loser === 'conrad') {
    return best(board.all('castle'), (cell) => -board.grid.distance(from, cell)) ?? board.town;
  }
  const { steps } = appraiserOf(rules);
  const routes = gaitOf(rules, DROVER).routesFrom(from);
  const retreats = routes.filter(({ path }) => path.length === rules.figures.retreatSpaces);
  return best(retreats, ({ cell }) => -steps(DROVER, board.castleGrimmigen, cell))?.cell ?? from;
}

function unitsAfter(state: State, stacks: Stacks, { loser, dead }: Ending): Unit[] {
  const isRout = (['karl', 'conrad'] as const).every(
    (side) => dead[side].length < stacks[side].length,
  );
  const refuge = isRout && refugeOf(state.rules, loser, required(stacks[loser][0]).at);
  const shakenUntil = loser === 'karl' ? state.turn + 1 : 0;
  const units: Unit[] = [];
  for (const man of state.units) {
    const place = stacks[man.player].indexOf(man);
    if (dead[man.player].includes(place)) continue;
    const retreats = refuge !== false && place >= 0 && man.player === loser;
    units.push(retreats ? { ...man, at: refuge, shakenUntil } : man);
  }
  return units;
}

/** What the fight in a cell may leave. Endings less likely than `rare` give their share to the others. */
export function aftermathsOf(state: State, cell: number, rare: number) {
  const { rules, toMove } = state;
  const stackOf = (side: Player) => strongestFirst(rules, menIn(state, side, cell));
  const stacks = { karl: stackOf('karl'), conrad: stackOf('conrad') };
  const valuesOf = (side: Player) => stacks[side].map((man) => valueOf(rules, man)).join();
  const key = `${valuesOf('karl')} ${toMove} ${valuesOf('conrad')}`;
  const known = knownEndings(rules);
  const endings = known.get(key) ?? endingsOf(rules, toMove, stacks);
  known.set(key, endings);

  const likely = endings.filter(({ probability }, rank) => rank === 0 || probability >= rare);
  const sum = total(likely, ({ probability }) => probability);
  return likely.map((ending) => ({
    probability: ending.probability / sum,
    state: { ...state, units: unitsAfter(state, stacks, ending) },
  }));
}
