import { orThrow } from '../core/errors.js';
import type { PromptFacts } from '../core/prompt-facts.js';
import { createRandom, type Random } from '../core/random.js';
import type { BaseAction, BaseState, BaseView, Ruleset } from '../core/ruleset.js';
import { USUAL_SCENE } from '../core/scene-fields.js';
import type { Scene } from '../core/scene.js';
import type { Toolkit } from '../toolkit.js';

/*
 * No game declares its terrain, its pieces' figures or its prompts, so they are learnt from some random
 * games. Their seeds and their length are fixed, so a set-up gives the same survey everywhere.
 */

const MOST_SAMPLES = 600;
const MOST_IN_A_GAME = 120;
const MOST_GAMES = 60;

/** A view, with all that an observation is made from. */
export interface Sight {
  readonly view: BaseView;
  readonly scene: Scene;
  readonly prompt: PromptFacts;
}

/** A sight from one of a survey's games, with what its viewer could do. */
export interface Sample extends Sight {
  readonly game: number;
  readonly actions: readonly BaseAction[];
}

/** What some random games showed of a set-up. */
export interface Survey {
  readonly players: readonly string[];
  /** The scenes of all the players before the first action. */
  readonly openings: readonly Scene[];
  readonly samples: readonly Sample[];
}

/** A view with its scene and the facts of its prompt. */
export function sightOf({ ruleset, scene }: Toolkit, view: BaseView): Sight {
  return {
    view,
    scene: scene?.(view) ?? ruleset.scene?.(view) ?? USUAL_SCENE,
    prompt: ruleset.promptFacts(view),
  };
}

/** The type is drawn first, so that rare ones come up. */
function drawn(actions: readonly BaseAction[], random: Random): BaseAction {
  const type = random.pick([...new Set(actions.map((action) => action.type))]);
  return random.pick(actions.filter((action) => action.type === type));
}

/** Moments of one random game, further and further apart, so that a long game is seen late too. */
function* momentsOf(ruleset: Ruleset, start: BaseState, game: number) {
  const random = createRandom(`survey:${game}`);
  const simulation = ruleset.fork(start, game);
  for (let count = 0; count < MOST_IN_A_GAME; count++) {
    const [player] = simulation.toAct();
    const state = simulation.snapshot();
    const actions = player === undefined ? [] : simulation.legalActions(player);
    if (player !== undefined) yield { state, viewer: player, actions };
    if (player === undefined || count % 8 === 0) {
      const others = ruleset.players(state).filter((other) => other !== player);
      yield* others.map((viewer) => ({ state, viewer, actions: [] }));
    }
    if (actions.length === 0) return;
    orThrow(simulation.play(drawn(actions, random)));
    simulation.playout(random.below(1 + Math.floor((count * game) / 16)));
  }
}

/** It starts from what a spectator sees, so that no secret in the options shapes an encoding. */
export function surveyOf(toolkit: Toolkit, opening: BaseState): Survey {
  const { ruleset } = toolkit;
  const players = ruleset.players(opening);
  const open = ruleset.view(opening, null);
  const samples: Sample[] = [];
  for (let game = 0; game < MOST_GAMES && samples.length < MOST_SAMPLES; game++) {
    const start = ruleset.determinize(open, game);
    for (const { state, viewer, actions } of momentsOf(ruleset, start, game)) {
      samples.push({ ...sightOf(toolkit, ruleset.view(state, viewer)), game, actions });
    }
  }
  const openings = samples.slice(0, players.length).map(({ scene }) => scene);
  return { players, openings, samples };
}
