import { total } from '../../../bots/scoring.js';
import { boardOf } from '../board.js';
import { PRIZES, type Player } from '../model/names.js';
import type { BorderRaidersState, Unit } from '../model/state.js';
import { menNeeded, plunderOf } from '../victory.js';
import { BODY, paceOf, strongestFirst, valueOf, worthOf } from './appraisal.js';
import { labourOf, pursuitOf, type Labour } from './labour.js';
import { arrowChance } from './prices.js';
import { targetsOf } from './targets.js';
import { attacksIn, marksIn } from './threats.js';

type State = Omit<BorderRaidersState, 'rng'>;

/** One side's forces. A man at whom an arrow is on its way counts for as much as his chance to live. */
function forceOf({ rules, units }: State, player: Player, marks: readonly Unit[]) {
  const own = units.filter((man) => man.player === player);
  const shotAt = marks.filter((man) => man.player === player);
  const tally = (count: (man: Unit) => number): number =>
    Math.max(0, total(own, count) - arrowChance(rules) * total(shotAt, count));
  const [men, value] = [tally(() => 1), tally((man) => valueOf(rules, man))];
  const archers = tally(({ type }) => Number(type === 'archers'));
  return { units: strongestFirst(rules, own), men, value, archers, worth: value + BODY * men };
}

type Forces = Readonly<Record<Player, ReturnType<typeof forceOf>>>;

/** What Karl still lacks, and how well Conrad guards it. `opposition` is 0 if Conrad has no men, and 1 if he has as many. */
function raidFeatures(state: State, { karl, conrad }: Forces, opposition: number) {
  const { rules, turn, toMove } = state;
  const plunder = plunderOf(state);
  const wanted = PRIZES.filter((prize) => plunder[prize] < rules.goal[prize]).map((prize) => {
    return {
      prize,
      wanted: rules.goal[prize] - plunder[prize],
      targets: targetsOf(state, [prize]),
    };
  });
  const labours = wanted.map((kind) => ({ ...kind, ...labourOf(rules, karl.units, kind) }));
  const guardOf = ({ cell, march }: Labour): number => {
    if (cell === undefined) return 0;
    const isInTime = (man: Unit): boolean =>
      boardOf(rules).grid.distance(man.at, cell) <=
      paceOf(rules, man) * Math.max(1, Math.ceil(march));
    const guard = conrad.units.filter(isInTime).slice(0, rules.figures.stackLimit);
    return worthOf(rules, guard) / (1 + karl.worth);
  };
  const villages = labours.filter(({ prize }) => prize === 'villages');
  const others = labours.filter(({ prize }) => prize !== 'villages');
  const turns = total(labours, (labour) => labour.turns);
  const turnsLeft = rules.turnLimit - turn + (toMove === 'karl' ? 1 : 0.5);
  const hurry = Math.min(3, turns / Math.sqrt(Math.max(1, karl.men / 2)) / turnsLeft);
  return {
    labour: opposition * Math.sqrt(turns),
    villages: opposition * total(villages, (labour) => labour.wanted),
    villageMarch: opposition * total(villages, ({ march }) => march),
    villageGuard: total(villages, guardOf),
    prizeGuard: total(others, guardOf),
    hurry,
    opposedHurry: opposition * hurry,
  };
}

/** What each side could do with its next move. Karl has only `spare` men to lose. */
function fightFeatures({ rules, turn, toMove }: State, { karl, conrad }: Forces, spare: number) {
  const reserves = {
    karl: BODY + (karl.worth * (spare + 1)) / (karl.men + 1),
    conrad: BODY + conrad.worth,
  };
  const isKarls = toMove === 'karl';
  const steady = karl.units.filter(({ shakenUntil }) => shakenUntil < turn + (isKarls ? 0 : 1));
  const raid = { rules, reserves, attackers: steady, defenders: conrad.units };
  const defence = { rules, reserves, attackers: conrad.units, defenders: karl.units };
  const [karls, conrads] = [attacksIn(raid), attacksIn(defence)];
  return {
    shaken: 1 - steady.length / karl.units.length,
    karlsAttacks: isKarls ? karls.gain : 0,
    karlsSafeAttacks: isKarls ? karls.kept : 0,
    karlsMarks: isKarls ? marksIn(raid) : 0,
    karlsThreats: isKarls ? 0 : karls.kept,
    conradsAttacks: isKarls ? 0 : conrads.gain,
    conradsSafeAttacks: isKarls ? 0 : conrads.kept,
    conradsMarks: isKarls ? 0 : marksIn(defence),
    conradsThreats: isKarls ? conrads.kept : 0,
  };
}

/**
 * What decides a raid, when one side is about to move. `marks` are the men at whom the other side has just
 * shot. `fit/games/border-raiders.ts` explains each feature.
 */
export function featuresOf(state: State, marks: readonly Unit[] = []) {
  const { rules, toMove } = state;
  const forces = { karl: forceOf(state, 'karl', marks), conrad: forceOf(state, 'conrad', marks) };
  const { karl, conrad } = forces;
  const plunder = plunderOf(state);
  const lacking = PRIZES.filter((prize) => plunder[prize] < rules.goal[prize]);
  const needed = Math.max(1, ...lacking.map((prize) => menNeeded(rules.figures, prize)));
  const spare = 1 + Math.max(0, karl.men - needed);
  const opposition = (2 * conrad.worth) / (1 + karl.worth + conrad.worth);
  const men = 1 + karl.men + conrad.men;
  return {
    even: 1,
    karlsMove: Number(toMove === 'karl'),
    opposition,
    numbers: karl.men / men,
    karlsArchers: karl.archers / men,
    conradsArchers: conrad.archers / men,
    brink: conrad.men / (conrad.men + spare),
    pursuit: opposition * pursuitOf(rules, conrad.units, karl.units),
    ...raidFeatures(state, forces, opposition),
    ...fightFeatures(state, forces, spare),
  };
}
