import { isLeft } from 'fp-ts/lib/Either.js';
import { cachedByIdentity } from '../../core/cache.js';
import { orThrow } from '../../core/errors.js';
import { createRandom, type Random } from '../../core/random.js';
import type { BaseState, BaseView, Ruleset } from '../../core/ruleset.js';
import type { Scene } from '../../core/scene.js';
import { best } from '../scoring.js';
import { Forces, strengthOf } from './forces.js';
import { Reading, type Order } from './reading.js';

/** What some random play shows of a game. */
export interface Survey {
  /** Whether a player usually gives several orders in a row, so that there is something to plan. */
  readonly hasLongTurns: boolean;
  /** The kinds of decision at which no combat is half resolved. */
  readonly calmKinds: ReadonlySet<string | undefined>;
  /** How much a lead usually changes by, when it does. */
  readonly usualSwing: number;
  /** Whether attacks were seen, and none of them cost the attacker anything. */
  readonly isAttackSafe: boolean;
}

/** One decision of the random play. */
interface Sighting {
  readonly view: BaseView;
  readonly order: Order;
  /** Whether no attack has been made yet in its turn. */
  readonly isCalm: boolean;
  readonly swing: number;
  /** Whether the player who attacked last is weaker than just before that attack. */
  readonly hasBackfired: boolean;
}

const SIGHTINGS = 300;

/** Fewer attacks than this may all have gone well by luck. */
const TELLING_ATTACKS = 12;

/** The names that follow a player's in a metric of that player's score. */
const SCORES = ['Points', 'Score'];

/** A player's lead by the game's metrics, or 0 if they have none of the known names. */
export function leadOf(ruleset: Ruleset, state: BaseState, player: string): number {
  const [metrics, players] = [ruleset.metrics(state), ruleset.players(state)];
  const score = SCORES.find((name) => players.every((side) => side + name in metrics));
  if (score) {
    const others = players.filter((side) => side !== player);
    const scoreOf = (side: string) => metrics[side + score] ?? 0;
    return scoreOf(player) - (others.length > 0 ? Math.max(...others.map(scoreOf)) : 0);
  }
  if (players.length !== 2) return 0;
  return (metrics.margin ?? 0) * (player === players[0] ? 1 : -1);
}

/** An attack if there is one, or else as often as not a move towards the enemy. */
function eagerChoice(reading: Reading, orders: readonly Order[], random: Random): Order {
  const attacks = orders.filter(({ isAttack }) => isAttack);
  if (attacks.length > 0) return random.pick(attacks);
  const enemies = reading.enemies.map(({ at }) => at);
  const gainOf = ({ isMove, actors: [actor], to }: Order) =>
    isMove && actor && to ? reading.walk(enemies, actor.at) - reading.walk(enemies, to) : 0;
  return (random.below(2) === 0 ? best(orders, gainOf, 0) : undefined) ?? random.pick(orders);
}

function strengthIn(scene: Scene, player: string): number {
  return strengthOf(new Forces(new Reading(scene, player), false).own);
}

/** Plays from a start, again and again. */
function sightingsOf(ruleset: Ruleset, scene: (view: BaseView) => Scene, start: BaseState) {
  const random = createRandom('survey');
  const sightings: Sighting[] = [];
  let [game, state, lastFought] = [ruleset.fork(start, 0), start, NaN];
  let attacker: { player: string; strength: number } | undefined;
  for (let step = 1; step <= SIGHTINGS; step++) {
    const [player] = game.toAct();
    if (player === undefined) {
      [game, state, lastFought, attacker] = [ruleset.fork(start, step), start, NaN, undefined];
      continue;
    }
    const view = ruleset.view(state, player);
    const reading = new Reading(scene(view), player);
    const orders = game.legalActions(player).map((action) => reading.orderOf(action));
    const order = eagerChoice(reading, orders, random);
    const hasBackfired =
      !!attacker && strengthIn(reading.scene, attacker.player) < attacker.strength;
    if (order.isAttack) attacker = { player, strength: strengthIn(reading.scene, player) };

    const before = leadOf(ruleset, state, player);
    orThrow(game.play(order.action));
    state = game.snapshot();
    const swing = Math.abs(leadOf(ruleset, state, player) - before);
    sightings.push({ view, order, isCalm: lastFought !== view.turn, swing, hasBackfired });
    if (order.isAttack) lastFought = view.turn;
  }
  return sightings;
}

function summaryOf(sightings: readonly Sighting[]): Survey {
  const orders = sightings.filter(({ order }) => order.isMove || order.isAttack);
  const followUps = orders.filter(({ view }, index) => {
    const last = orders[index - 1]?.view;
    return last?.viewer === view.viewer && last.turn === view.turn;
  });
  const calm = sightings.filter(({ isCalm, order }) => isCalm || order.isAttack);
  const attacks = orders.filter(({ order }) => order.isAttack).length;
  const swings = sightings.map(({ swing }) => swing).filter((swing) => swing > 0);
  return {
    hasLongTurns: followUps.length > orders.length / 3,
    calmKinds: new Set(calm.map(({ view }) => view.decision?.kind)),
    usualSwing: swings.sort((a, b) => a - b)[Math.floor(swings.length / 2)] ?? 1,
    isAttackSafe: attacks >= TELLING_ATTACKS && !sightings.some((one) => one.hasBackfired),
  };
}

/** Surveys a game's first scenario. The answer depends on nothing else, so it is remembered. */
export const surveyOf = /* @__PURE__ */ cachedByIdentity((ruleset: Ruleset) =>
  cachedByIdentity((scene: (view: BaseView) => Scene): Survey => {
    const start = ruleset.setup(Object.values(ruleset.scenarios)[0]?.options ?? {}, 'survey');
    return summaryOf(isLeft(start) ? [] : sightingsOf(ruleset, scene, start.right));
  }),
);
