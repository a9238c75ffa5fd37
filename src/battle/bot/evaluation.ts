import { standing, total, weighed } from '../../bots/scoring.js';
import { houseHooksIn } from '../../core/house/hooks.js';
import { boardUnder, type Board } from '../board.js';
import type { BattleHooks } from '../house/hooks.js';
import { opponentOf, type Player } from '../model/names.js';
import type { BattleState, Unit } from '../model/state.js';
import { RESCUE } from './appraisal.js';
import { huntBy, unitsAfter } from './exchange.js';
import { Footing } from './footing.js';
import { forcesOf, isHeadquarters } from './forces.js';
import { planKills, type Kill } from './kills.js';
import { raidsOn } from './raids.js';
import { Stakes } from './stakes.js';
import { stanceOf } from './stance.js';
import type { Weights } from './weights.js';
import { worthsOf } from './worth.js';

/** What the next two half turns hold for a faction, in the worth of units. */
interface Prospects {
  /** What the enemy could eliminate in its reply. */
  readonly lost: number;
  /** As much of that as could be made good on the killers. */
  readonly avenged: number;
  /** Other enemies that must move or fall. */
  readonly threatened: number;
  /** 1 if the headquarters would fall. */
  readonly mated: number;
  /** 1 if the enemy must see to its own. */
  readonly checking: number;
  /** 1 if an enemy is one move from a raid that could not be parried. */
  readonly exposed: number;
  /** 1 if a friend is, and 1 if a friend has made that move. */
  readonly looming: number;
  readonly raiding: number;
}

/** The share of each that counts. */
const SHARES: Prospects = {
  lost: -0.95,
  avenged: 0.62,
  threatened: 0.1,
  mated: -RESCUE,
  checking: 0.1,
  exposed: -3,
  looming: 0.15,
  raiding: 4,
};

/** The lead at which a faction has three chances in four. A mean unit is worth 1. */
const CLEAR_LEAD = 4;

type Worth = (unit: Unit) => number;

const dearestFirst = (units: readonly Unit[], worth: Worth) =>
  units.toSorted((a, b) => worth(b) - worth(a));

const targetsOf = (kills: readonly Kill[]) => kills.map(({ target }) => target);

function prospectsOf(
  board: Board,
  units: readonly Unit[],
  player: Player,
  worth: Worth,
): Prospects {
  const troopsWorth = (some: readonly Unit[]) =>
    total(some, (unit) => (isHeadquarters(unit) ? 0 : worth(unit)));
  const reply = huntBy(board, units, opponentOf(player));
  const losses = planKills(reply, dearestFirst(reply.targets, worth));
  const lost = targetsOf(losses);

  const hadPartIn = ({ plan }: Kill, { id }: Unit) => plan.some(({ unit }) => unit.id === id);
  const isKiller = (unit: Unit) => losses.some((loss) => hadPartIn(loss, unit));
  const answer = huntBy(board, unitsAfter(board, units, losses), player);
  const killersFirst = dearestFirst(
    answer.targets,
    (unit) => worth(unit) + (isKiller(unit) ? RESCUE : 0),
  );
  const won = targetsOf(planKills(answer, killersFirst));
  const [atHome, abroad] = [player, opponentOf(player)].map((side) =>
    raidsOn(forcesOf(board, units, side)),
  );
  return {
    lost: troopsWorth(lost),
    avenged: total(losses, (loss) =>
      Math.min(worth(loss.target), troopsWorth(won.filter((unit) => hadPartIn(loss, unit)))),
    ),
    threatened: troopsWorth(won.filter((unit) => !isKiller(unit))),
    mated: Number(lost.some(isHeadquarters)),
    checking: Number(won.some(isHeadquarters)),
    exposed: Number(atHome?.isOpen ?? false),
    looming: Number(abroad?.isOpen ?? false),
    raiding: Number(abroad?.isLost ?? false),
  };
}

/** The eliminations that a faction can still make in this turn. */
function killsInHand(board: Board, state: BattleState, player: Player, worth: Worth): Kill[] {
  const phase = state.toMove === player ? state.stack[0]?.kind : undefined;
  if (phase !== 'movement' && phase !== 'combat') return [];
  const rest = { turn: state.turn, mayMove: phase === 'movement' };
  const hunt = huntBy(board, state.units, player, rest);
  return planKills(hunt, dearestFirst(hunt.targets, worth));
}

function leadOf(board: Board, state: BattleState, player: Player, weights: Weights): number {
  const worths = worthsOf(state.rules, weights);
  const worth = (unit: Unit) => (isHeadquarters(unit) ? RESCUE : worths.worth(unit.type));
  const kills = killsInHand(board, state, player, worth);
  if (targetsOf(kills).some(isHeadquarters)) return 10 * RESCUE;

  const units = unitsAfter(board, state.units, kills);
  const [before, after] = [forcesOf(board, state.units, player), forcesOf(board, units, player)];
  const stance = stanceOf(state, player, before, worths);
  // An intruder that is about to fall still draws friends, or it would pay to spare it. Friends are no
  // obstacle, or it would never pay to enter a defile together.
  const footing = new Footing(before, weights, stance, 0);
  // Places count from halfway, or a unit far from its goal would be a burden, and its loss a gain.
  const places = total(
    after.friends,
    (unit) => footing.of(unit)(unit.at) + footing.halfwayOf(unit),
  );
  const material = total(after.friends, worth) - total(after.enemies, worth);
  const now = material + places + new Stakes(after, weights).worth;
  if (stance.hasLastWord) return now;
  // The search sees further than the heuristic, so it keeps its care until its patience is at an end.
  const care = 1 / Math.max(1, stance.urge * stance.urge);
  return now + care * weighed(prospectsOf(board, units, player, worth), SHARES);
}

/**
 * The heuristic weighs one unit at a time, so it needs strong habits. A search that sees the fight would
 * give up units for them, and takes them more lightly.
 */
function lightened(weights: Weights): Weights {
  return {
    ...weights,
    intercept: 0.15 * weights.intercept,
    defence: 0.35 * weights.defence,
    gates: 0.35 * weights.gates,
    march: 0.6 * weights.march,
    cover: 0.8 * weights.cover,
  };
}

/** How well a player stands at the end of one of its phases, by its places and the fight in prospect. */
export function evaluationWith(habits: Weights) {
  const weights = lightened(habits);
  return (state: BattleState, player: string, ruleset: object): number => {
    const board = boardUnder(state, houseHooksIn<BattleHooks>(ruleset, state));
    return standing(leadOf(board, state, player === 'red' ? 'red' : 'blue', weights), CLEAR_LEAD);
  };
}
