import { isLeft } from 'fp-ts/lib/Either.js';
import { cachedByIdentity } from '../../core/cache.js';
import { orThrow } from '../../core/errors.js';
import { createRandom } from '../../core/random.js';
import type { BaseState, BaseView, Ruleset } from '../../core/ruleset.js';
import type { Scene } from '../../core/scene.js';
import { Reading, type Order } from './reading.js';

/** What some random play shows of a game. */
export interface Survey {
  /** Whether a player usually gives several orders in a row, so that there is something to plan. */
  readonly hasLongTurns: boolean;
  /** The kinds of decision at which no combat is half resolved. */
  readonly calmKinds: ReadonlySet<string | undefined>;
  /** How much a lead usually changes by, when it does. */
  readonly usualSwing: number;
}

/** One decision of the random play. */
interface Sighting {
  readonly view: BaseView;
  readonly order: Order;
  readonly mayAttack: boolean;
  /** Whether no attack has been made yet in its turn. */
  readonly isCalm: boolean;
  readonly swing: number;
}

const SIGHTINGS = 300;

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

/** Plays at random from a start, again and again, and attacks when it can. */
function sightingsOf(ruleset: Ruleset, scene: (view: BaseView) => Scene, start: BaseState) {
  const random = createRandom('survey');
  const sightings: Sighting[] = [];
  let [game, state, lastFought] = [ruleset.fork(start, 0), start, NaN];
  for (let step = 1; step <= SIGHTINGS; step++) {
    const [player] = game.toAct();
    if (player === undefined) {
      [game, state, lastFought] = [ruleset.fork(start, step), start, NaN];
      continue;
    }
    const view = ruleset.view(state, player);
    const reading = new Reading(scene(view), player);
    const orders = game.legalActions(player).map((action) => reading.orderOf(action));
    const attacks = orders.filter(({ isAttack }) => isAttack);
    const order = random.pick(attacks.length > 0 ? attacks : orders);
    const before = leadOf(ruleset, state, player);
    orThrow(game.play(order.action));
    state = game.snapshot();
    const swing = Math.abs(leadOf(ruleset, state, player) - before);
    const [mayAttack, isCalm] = [attacks.length > 0, lastFought !== view.turn];
    sightings.push({ view, order, mayAttack, isCalm, swing });
    if (mayAttack) lastFought = view.turn;
  }
  return sightings;
}

function summaryOf(sightings: readonly Sighting[]): Survey {
  const orders = sightings.filter(({ order }) => order.isMove || order.isAttack);
  const followUps = orders.filter(({ view }, index) => {
    const last = orders[index - 1]?.view;
    return last?.viewer === view.viewer && last.turn === view.turn;
  });
  const calm = sightings.filter(({ isCalm, mayAttack }) => isCalm || mayAttack);
  const swings = sightings.map(({ swing }) => swing).filter((swing) => swing > 0);
  return {
    hasLongTurns: followUps.length > orders.length / 3,
    calmKinds: new Set(calm.map(({ view }) => view.decision?.kind)),
    usualSwing: swings.sort((a, b) => a - b)[Math.floor(swings.length / 2)] ?? 1,
  };
}

/** Surveys a game's first scenario. The answer depends on nothing else, so it is remembered. */
export const surveyOf = /* @__PURE__ */ cachedByIdentity((ruleset: Ruleset) =>
  cachedByIdentity((scene: (view: BaseView) => Scene): Survey => {
    const start = ruleset.setup(Object.values(ruleset.scenarios)[0]?.options ?? {}, 'survey');
    return summaryOf(isLeft(start) ? [] : sightingsOf(ruleset, scene, start.right));
  }),
);
