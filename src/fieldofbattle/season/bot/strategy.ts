import { best, ofType } from '../../../bots/scoring.js';
import { rankOf } from '../../../core/dice/ladder.js';
import { opponentOf, type Player } from '../../model/names.js';
import type { SeasonOfBattleAction } from '../model/actions.js';
import type { Action, FrameOf } from '../model/game.js';
import { kindOf, type Season } from '../model/names.js';
import type { SeasonOfBattleView } from '../model/state.js';
import { areasOf, stepsFrom } from '../setup/map.js';

/* The campaign's card play: push toward the enemy's home, and fight where that is going well. */

type Actions = readonly SeasonOfBattleAction[];

/** A side keeps this many National Morale Points for each of its units before it buys anything. */
const RESERVE_PER_UNIT = 2.5;

function stepsToHome({ rules: { map } }: SeasonOfBattleView, owner: Player, from: string): number {
  const home = areasOf(map).find(([, area]) => area.home && area.owner === owner)?.[0] ?? from;
  return stepsFrom(map, home).get(from) ?? 0;
}

/** How much nearer an area is to the enemy's home than to a side's own. */
const leadIn = (view: SeasonOfBattleView, player: Player, area = view.front): number =>
  stepsToHome(view, player, area) - stepsToHome(view, opponentOf(player), area);

export function wantsBattle(view: SeasonOfBattleView, player: Player): boolean {
  const { nations, front } = view;
  if (stepsToHome(view, player, front) === 0) return false;
  return (
    stepsToHome(view, opponentOf(player), front) === 0 ||
    nations[player].supply > nations[opponentOf(player)].supply
  );
}

/** The move that gains most ground, and of those the one to the richest area. */
export function bestAdvance<Move extends { readonly to?: string }>(
  view: SeasonOfBattleView,
  player: Player,
  moves: readonly Move[],
) {
  const worth = ({ to = view.front }: Move) =>
    leadIn(view, player, to) + (view.areas[to]?.victoryPoints ?? 0) / 1000;
  return best(moves, worth, leadIn(view, player) + 0.5);
}

/** §11.4 A side that has been driven back opens the year in the worst weather, and any other in the best. */
export function bestSeason(
  view: SeasonOfBattleView,
  player: Player,
  choices: readonly Action<'choose-season'>[],
) {
  const liking = leadIn(view, player) < 0 ? 1 : -1;
  const worth = ({ season }: { season: Season }) =>
    liking * view.rules.tables.weather[season].bad.length;
  return best(choices, worth, worth(view));
}

export function bestAttempt(
  view: SeasonOfBattleView,
  actions: Actions,
  { player, card }: FrameOf<'attempt'>,
) {
  const attempts = ofType(actions, 'attempt');
  // Any try uses up one of the enemy's Opposition Dice.
  return kindOf(card) === 'move' ? bestAdvance(view, player, attempts) : attempts[0];
}

/** The large dice are kept for moves, and for a battle that the enemy wants. */
export function bestOpposition(
  view: SeasonOfBattleView,
  actions: Actions,
  { player, card }: FrameOf<'opposition'>,
) {
  const matters =
    kindOf(card) === 'move' || (kindOf(card) === 'battle' && wantsBattle(view, opponentOf(player)));
  return best(ofType(actions, 'oppose'), ({ die }) => rankOf(die) * (matters ? 1 : -1));
}

/** An Up 1 is worth its price only on the rolls that shape a battle or save a good commander. */
export function wantsToBuy(view: SeasonOfBattleView, player: Player, kind: string): boolean {
  const units = view.units.filter((unit) => unit.player === player).length;
  const isRich = (view.nations[player].nationalMorale ?? 0) > RESERVE_PER_UNIT * units;
  const commander =
    view.leaders.find((one) => one.player === player && one.isCommander)?.die ?? 'D8';
  if (kind === 'commander-fate') return isRich && rankOf(commander) >= rankOf('D12');
  return kind === 'set-up-roll' && isRich && leadIn(view, player) < -2;
}

export function bestPlan(view: SeasonOfBattleView, actions: Actions) {
  const isPoor = (id: string) => view.leaders.some((one) => one.id === id && one.die === 'D8');
  return (
    ofType(actions, 'replace-officer').find(({ officer }) => isPoor(officer)) ??
    ofType(actions, 'replenish')[0]
  );
}

/** §11.9 Points go to the best units of either side, as many to each as it can take. A secret unit counts as middling. */
export function bestUseOfPoints(view: SeasonOfBattleView, actions: Actions) {
  return best(
    [...ofType(actions, 'pursue'), ...ofType(actions, 'recognize')],
    ({ type, unit: id, points }) => {
      const unit = view.units.find((one) => one.id === id);
      const quality = rankOf(unit?.combatDie ?? 'D10') + rankOf(unit?.defenseDie ?? 'D6');
      return 10 * points + (type === 'pursue' ? quality : quality / 2 + 2);
    },
  );
}
