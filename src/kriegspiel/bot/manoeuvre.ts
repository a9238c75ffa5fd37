import { best, ofType } from '../../bots/scoring.js';
import type { KriegspielAction } from '../model/actions.js';
import { logisticsOf } from '../optional/supply/lines.js';
import { nextMarch } from './marching.js';
import { planOffensive, travellersOf, type Journey } from './offensive.js';
import { factorOf } from './opening.js';
import type { Outlook } from './outlook.js';
import { bringUpSupply } from './supply.js';
import { chooseWorks } from './works.js';

/** An invasion of a beach that the enemy holds is too costly to plan. */
export const isJourney = (action: KriegspielAction): action is Journey =>
  action.type === 'move' ||
  action.type === 'drop' ||
  action.type === 'air-lift' ||
  action.type === 'advance' ||
  (action.type === 'invade' && action.via === undefined);

/** New units come in, and supply comes up, before any unit moves. */
function choosePreliminary(
  outlook: Outlook,
  actions: readonly KriegspielAction[],
): KriegspielAction | undefined {
  const { lookups, player } = outlook;
  const wantsSupply = logisticsOf(lookups, player).length < 4;
  const zone = lookups.zoneAgainst(player);
  return (
    best(
      ofType(actions, 'reinforce'),
      (action) => factorOf(lookups, action) - (zone[lookups.cell(action.to)] ? 20 : 0),
      0,
    ) ??
    ofType(actions, 'bring-logistics').find(({ to }) => wantsSupply && !zone[lookups.cell(to)]) ??
    bringUpSupply(outlook, ofType(actions, 'move-logistics'))
  );
}

/** After the preliminaries come attacks and works, and then the march of all the rest. */
export function chooseManoeuvre(
  outlook: Outlook,
  actions: readonly KriegspielAction[],
): KriegspielAction | undefined {
  const [journeys, rest]: [Journey[], KriegspielAction[]] = [[], []];
  for (const action of actions) {
    if (isJourney(action)) journeys.push(action);
    else rest.push(action);
  }
  const preliminary = choosePreliminary(outlook, rest);
  if (preliminary) return preliminary;

  const travellers = travellersOf(outlook, journeys);
  const { next, ready } = planOffensive(outlook, travellers);
  const idle = travellers.filter(({ piece }) => !ready.includes(piece));
  return next ?? chooseWorks(outlook, rest) ?? nextMarch(outlook, idle);
}
