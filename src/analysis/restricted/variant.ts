import type { Bot, Guide, Situation } from '../../bots/bot.js';
import { sceneBot } from '../../bots/scene/drafting.js';
import { isYielding } from '../../bots/scene/plain.js';
import { Reading } from '../../bots/scene/reading.js';
import { random } from '../../bots/random.js';
import { cachedByIdentity } from '../../core/cache.js';
import { refusal, required } from '../../core/errors.js';
import { extend } from '../../core/house/extend.js';
import type { BaseAction, BaseView } from '../../core/ruleset.js';
import type { Toolkit } from '../../toolkit.js';
import { titleOf, type Restriction } from './restriction.js';

/** Whether an action, in the view of its player, is of the kind that a restriction is aimed at. */
export type Aim = (view: BaseView, action: BaseAction) => boolean;

/** A unit is used when it moves or attacks. Placing it or taking it as a loss is no use of it. */
export function aimOf({ scene }: Toolkit, { player, kind, name }: Restriction): Aim {
  if (kind === 'action') return (_view, action) => action.player === player && action.type === name;
  const sceneOf = required(scene, 'a scene');
  const readingOf = cachedByIdentity((view: BaseView) => new Reading(sceneOf(view), player));
  return (view, action) => {
    if (action.player !== player) return false;
    const { isMove, isAttack, actors } = readingOf(view).orderOf(action);
    return (isMove || isAttack) && actors.some(({ piece }) => piece.type === name);
  };
}

/**
 * A heuristic that was written for the printed game may ask for what is forbidden, or fail for the lack
 * of it. That one decision then goes to the rules of thumb that need only the scene.
 */
function obliging(bot: Bot, { scene }: Toolkit, player: string, isAimedAt: Aim): Bot {
  const standIn: Bot = scene ? sceneBot(scene) : random;
  const isAllowed = ({ view, actions }: Situation, action: BaseAction): boolean =>
    !isAimedAt(view, action) || actions.some((legal) => isAimedAt(view, legal));
  return {
    name: bot.name,
    choose(situation) {
      if (situation.actions[0]?.player !== player) return bot.choose(situation);
      try {
        const action = bot.choose(situation);
        if (isAllowed(situation, action)) return action;
      } catch {
        // A fault that is not the restriction's shows in the unrestricted games.
      }
      return standIn.choose(situation);
    },
  };
}

function obligingGuide(guide: Guide, oblige: (bot: Bot) => Bot): Guide {
  const { bot, planning } = guide;
  const scripts = planning?.scripts?.map(oblige);
  return {
    ...guide,
    ...(bot && { bot: oblige(bot) }),
    ...(scripts && { planning: { ...planning, scripts } }),
  };
}

/**
 * A game with a restriction as a house rule, so that a search meets it in the games that it imagines too.
 * The rule gives way wherever it would leave the player nothing to do but give up.
 */
export function restricted(toolkit: Toolkit, restriction: Restriction): Toolkit {
  const { ruleset, heuristic, guide } = toolkit;
  const { player } = restriction;
  const isAimedAt = aimOf(toolkit, restriction);
  // Legal actions follow from the player's own view, so any guess at the secrets lists the same.
  const hasOtherWay = cachedByIdentity((view: BaseView) =>
    ruleset
      .legalActions(ruleset.determinize(view, 0), player)
      .some((action) => !isAimedAt(view, action) && !isYielding(action)),
  );
  const title = titleOf(restriction);
  const ban = refusal('restricted', 'Restricted play', `This is a game of ${title}.`);
  const forbid = (view: BaseView, action: BaseAction) =>
    isAimedAt(view, action) && hasOtherWay(view) ? ban : null;
  const rules = [{ id: 'restricted-play', title, forbid }];
  const oblige = (bot: Bot): Bot => obliging(bot, toolkit, player, isAimedAt);
  return {
    ...extend(toolkit, { id: `${ruleset.id}-restricted`, title: ruleset.title, rules }),
    ...(heuristic && { heuristic: oblige(heuristic) }),
    ...(guide && { guide: obligingGuide(guide, oblige) }),
  };
}
