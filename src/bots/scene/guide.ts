import { isRight } from 'fp-ts/lib/Either.js';
import { required } from '../../core/errors.js';
import type { BaseAction, BaseState, Ruleset } from '../../core/ruleset.js';
import type { BotKit, Guide, Situation } from '../bot.js';
import { standing, total } from '../scoring.js';
import { scoreOf } from '../search/trial.js';
import { Drafting, sceneBot } from './drafting.js';
import { Forces, placesOf, strengthOf } from './forces.js';
import { concedes } from './plain.js';
import { Reading, type Order } from './reading.js';
import { leadOf, surveyOf } from './survey.js';

/** The cells and pieces that a decision may look at, over all its iterations. A piece counts as ten cells. */
const WORK = 7000;
const [FEWEST_ITERATIONS, MOST_ITERATIONS] = [12, 60];

/** The actions that may be needed to resolve a combat: its losses, retreats and advances. */
const AFTERMATH = 6;

/** A choice among more actions than this, none of which moves or attacks, is a set-up. */
const MOST_SEARCHED = 12;

const SHORTLISTED = 6;

/** A lead of this many pieces wins three games in four. */
const CLEAR_LEAD = 4;

/** The best attacks and moves, and the moves to an objective, whose worth only the metrics know. */
function shortlistOf(drafting: Drafting, reading: Reading): BaseAction[] {
  const attacks = drafting.orders
    .filter(({ isAttack }) => isAttack)
    .sort((a, b) => drafting.oddsOf(b) - drafting.oddsOf(a));
  const moves = drafting.rankedMoves().map(({ order }) => order);
  const { objectives } = reading;
  const seizing = moves.filter(({ to }) => to && objectives.includes(to));
  return [attacks, moves, seizing].flatMap((orders) =>
    orders.slice(0, SHORTLISTED).map(({ action }) => action),
  );
}

/** Gives a function that says how many pieces a player is ahead by, on the scale of the position in hand. */
function appraiserOf(now: Forces, isManoeuvring: boolean): (forces: Forces) => number {
  const all = [...now.own, ...now.enemies];
  const onePiece = all.length > 0 ? strengthOf(all) / all.length : 1;
  const front = now.front();
  return (forces) => {
    const { own, enemies, objectives } = forces;
    const [ours, theirs] = [placesOf(own), placesOf(enemies)];
    return (
      (strengthOf(own) - strengthOf(enemies)) / onePiece +
      total(objectives, (spot) =>
        forces.hold(forces.gapOf(ours, spot), forces.gapOf(theirs, spot)),
      ) +
      total(own, (force) => forces.post(force, force.at, front)) +
      // Once the fighting has begun, a prospect would count in favour of putting it off.
      (isManoeuvring ? forces.prospects() : 0)
    );
  };
}

/** The way to end the phase: the only action that names nothing on the board, and does not give up. */
function endingAmong(orders: readonly Order[], situation: Situation): BaseAction | undefined {
  const bare = orders.filter(({ isBare, action }) => isBare && !concedes(situation, action));
  return bare.length === 1 ? bare[0]?.action : undefined;
}

/**
 * A plan that stops at a roll is judged as if the player then ended the phase. Otherwise any points
 * that fall due at the end would count only for the plans that make no attack.
 */
function atPhaseEnd(
  state: BaseState,
  ending: BaseAction | undefined,
  { ruleset, view, seed }: Situation,
) {
  if (!ending || !ruleset.toAct(state).includes(ending.player)) return state;
  const { turn, phase } = ruleset.view(state, ending.player);
  if (turn !== view.turn || phase !== view.phase) return state;
  const game = ruleset.fork(state, seed);
  return isRight(game.play(ending)) ? game.snapshot() : state;
}

/**
 * A guide for one decision, from a game's scene and metrics alone. There is none for a game without a
 * scene, or whose turns are too short to plan.
 */
export function guideByScene(
  situation: Situation,
  { scene, heuristic }: BotKit,
): Guide | undefined {
  const { ruleset, view, actions } = situation;
  const survey = scene && surveyOf(ruleset)(scene);
  if (!survey?.hasLongTurns || !scene) return undefined;

  const { player } = required(actions[0], 'a legal action');
  const reading = new Reading(scene(view), player);
  const drafting = new Drafting(situation, reading, survey.isAttackSafe);
  const { orders, forces } = drafting;
  const hasMoves = orders.some(({ isMove }) => isMove);
  const appraise = appraiserOf(forces, hasMoves && survey.calmKinds.has(view.decision?.kind));
  const size = reading.scene.cells.length + 10 * (forces.own.length + forces.enemies.length);
  const isSetUp = !hasMoves && !orders.some(({ isAttack }) => isAttack);
  const ending = isSetUp ? undefined : endingAmong(orders, situation);

  return {
    bot: sceneBot(scene),
    iterations: Math.max(FEWEST_ITERATIONS, Math.min(MOST_ITERATIONS, Math.round(WORK / size))),
    depth: AFTERMATH,
    defers: () => isSetUp && actions.length > MOST_SEARCHED,
    shortlist: () => shortlistOf(drafting, reading),
    evaluate(reached: BaseState, side: string, rules: Ruleset) {
      const state = atPhaseEnd(reached, ending, situation);
      const result = rules.result(state);
      if (result) return scoreOf(result, side);
      const after = new Forces(
        new Reading(scene(rules.view(state, side)), side),
        survey.isAttackSafe,
      );
      return standing(leadOf(rules, state, side) / survey.usualSwing + appraise(after), CLEAR_LEAD);
    },
    planning: {
      scripts: heuristic ? [heuristic] : [],
      actorOf(action) {
        const { isMove, actors } = reading.orderOf(action);
        return isMove ? actors[0]?.piece.id : undefined;
      },
      isQuiet(state) {
        const [next = null] = ruleset.toAct(state);
        return survey.calmKinds.has(ruleset.view(state, next).decision?.kind);
      },
    },
  };
}
